#include <fmt/core.h>

#include "shell/screens/screens.h"
#include "shell/ui/form.h"

namespace shell {
namespace {

constexpr std::array<std::string_view, play::action_count> action_labels{"up",     "down",          "left", "right",
                                                                         "action", "second action", "pause"};

class Keys final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "keys"; }

  void lay_out(Page& page) override {
    Form form(page, "keys", 480, 20);
    for (std::size_t i = 0; i < play::action_count; ++i) {
      const auto action = static_cast<play::Action>(i);
      form.row({text(std::string(action_labels[i]), 10, page.theme->text), key_button({action, 0}),
                key_button({action, 1})});
    }
    form.finish({back_button(),
                 link("reset", [this] { arcade().change_settings([](Settings& settings) { settings.keys = {}; }); })});
  }

  bool handle(const Event& event, Time /*time*/) override {
    if (!waiting_) return false;
    if (const std::optional<Key> key = key_pressed(event); key && can_be_bound(*key)) bind(*key);
    if (is_press(event)) waiting_.reset();
    return true;
  }

 private:
  struct Slot {
    play::Action action;
    std::size_t index;
    bool operator==(const Slot&) const = default;
  };

  void bind(Key key) {
    Bindings bindings = arcade().settings().keys;
    const std::optional<play::Action> owner = bindings.action_of(key);
    bindings.bind(waiting_->action, waiting_->index, key);
    if (owner && owner != waiting_->action) {
      const bool was_its_last = bindings.of(*owner) == Bindings::Pair{};
      arcade().notices.add(fmt::format(R"({} {} "{}".)", arcade().platform.key_name(key),
                                       was_its_last ? "is the only key for" : "was taken from",
                                       action_labels[static_cast<std::size_t>(*owner)]));
      if (was_its_last) return;
    }
    arcade().change_settings([bindings](Settings& settings) { settings.keys = bindings; });
  }

  Widget key_button(Slot slot) {
    const Key key = arcade().settings().keys.of(slot.action)[slot.index];
    Widget widget =
        link(key == keys::none ? "none" : arcade().platform.key_name(key), [this, slot] { waiting_ = slot; });
    widget.selected = waiting_ == slot;
    if (widget.selected) widget.label = "press a key";
    return widget;
  }

  std::optional<Slot> waiting_;
};

}  // namespace

ScreenPointer keys_screen(Arcade& arcade, const play::Game* game) { return std::make_unique<Keys>(arcade, game); }

}  // namespace shell
