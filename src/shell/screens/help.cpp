#include <fmt/core.h>

#include "shell/screens/screens.h"
#include "shell/ui/form.h"

namespace shell {
namespace {

using play::Action;

constexpr play::ControlHelp pause_help{"pause", "top right corner, or Escape", "{pause} or Escape", "Start",
                                       "top right corner"};
constexpr std::array<std::string_view, 4> device_names{"mouse", "keyboard", "gamepad", "touch"};

class Help final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "help"; }

  void lay_out(Page& page) override {
    Form form(page, "how to play", 620);
    const bool tight = form.cramped() || form.width() < 500;
    const float size = tight ? 7.5f : 9.5f;
    for (const std::string_view words : game()->instructions) form.paragraph(words, page.theme->heading, size, true);
    form.section(std::string(device_names[static_cast<std::size_t>(arcade().device)]));
    std::vector<play::ControlHelp> controls = game()->controls;
    controls.push_back(pause_help);
    std::vector<Widget> rows;
    rows.reserve(controls.size());
    for (const play::ControlHelp& control : controls) {
      rows.push_back({.kind = Widget::Kind::entry, .label = std::string(control.purpose), .value = how(control)});
    }
    form.column(std::move(rows), tight ? 30 : 34);
    if (const std::string_view advice = arcade().platform.traits().sound_advice; !advice.empty()) {
      form.gap(4);
      form.paragraph(advice, page.theme->text, 7, true);
    }
    form.finish({back_button()});
  }

 private:
  std::string how(const play::ControlHelp& control) {
    switch (arcade().device) {
      case play::Device::mouse: return std::string(control.mouse);
      case play::Device::gamepad: return std::string(control.gamepad);
      case play::Device::touch: return std::string(control.touch);
      case play::Device::keyboard: break;
    }
    return fmt::format(fmt::runtime(control.keys), fmt::arg("move", move_keys(0) + " or " + move_keys(1)),
                       fmt::arg("primary", arcade().key_names(Action::primary)),
                       fmt::arg("secondary", arcade().key_names(Action::secondary)),
                       fmt::arg("pause", arcade().key_names(Action::pause)));
  }

  std::string move_keys(std::size_t slot) {
    std::string names;
    bool all_arrows = true;
    for (const Action action : {Action::up, Action::left, Action::down, Action::right}) {
      const Key key = arcade().settings().keys.of(action)[slot];
      all_arrows = all_arrows && key == Bindings().of(action)[0];
      names += (names.empty() ? "" : " ") + arcade().platform.key_name(key);
    }
    return all_arrows ? "arrows" : names;
  }
};

}  // namespace

ScreenPointer help_screen(Arcade& arcade, const play::Game& game) { return std::make_unique<Help>(arcade, &game); }

}  // namespace shell
