#include <fmt/core.h>

#include "shell/saves/backup.h"
#include "shell/screens/screens.h"
#include "shell/ui/form.h"

namespace shell {
namespace {

constexpr std::array intervals_ms{50, 100, 250, 500, 1000, 2000, 5000};
constexpr std::array<std::string_view, 7> colour_codes{"#ffffff", "#ffb347", "#ffff00", "#00ff66",
                                                       "#00ffff", "#ff66cc", "#ff4040"};
constexpr std::array<std::string_view, 7> colour_names{"white", "amber", "yellow", "green", "cyan", "pink", "red"};

// The neighbour of a value in a list that wraps round. A value typed into the file leads to the first.
template <class Value, std::size_t count>
Value stepped(const std::array<Value, count>& values, const auto& value, int direction) {
  const auto index = static_cast<std::size_t>(std::find(values.begin(), values.end(), value) - values.begin());
  return index == count ? values[0] : values[(index + count + direction) % count];
}

class SettingsScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "settings"; }

  void lay_out(Page& page) override {
    Form form(page, "settings", 460, 20);
    add_game_choices(form);
    add_sound(form);
    add_picture(form);
    add_overlay(form);
    form.section("controls and data");
    form.row(link("change keys", [this] { arcade().open(keys_screen(arcade(), game())); }), row_height);
    form.row({link("export all data", [this] { export_data(); }), link("import", [this] { import_data(); })},
             row_height);
    form.finish({back_button()});
  }

 private:
  static constexpr float row_height = 35;

  template <class Value, class Member>
  std::function<void(Value)> setter(Member Settings::*member) {
    return [this, member](Value value) {
      arcade().change_settings([=](Settings& settings) { settings.*member = value; });
    };
  }

  template <class Value>
  void set_overlay(Value OverlaySettings::*member, const Value& value) {
    arcade().change_settings([=](Settings& settings) { settings.overlay.*member = value; });
  }

  void add_game_choices(Form& form) {
    if (!game()) return;
    bool first = true;
    for (const play::Choice& choice : game()->choices) {
      if (!choice.mode.empty()) continue;
      if (std::exchange(first, false)) form.section(std::string(game()->name));
      Widget widget = choice_widget(arcade(), *game(), choice);
      if (choice.changes_rules) widget.label += " (new games)";
      form.row(std::move(widget), row_height);
    }
  }

  void add_sound(Form& form) {
    form.section("sound");
    form.row(toggle("sound", !arcade().muted(), [this](bool on) { arcade().set_muted(!on); }), row_height);
    form.row(slider("effects", arcade().settings().effects_volume, setter<int>(&Settings::effects_volume)), row_height);
    form.row(slider("music", arcade().settings().music_volume, setter<int>(&Settings::music_volume)), row_height);
  }

  void add_picture(Form& form) {
    form.section("picture");
    form.row(toggle("full screen", arcade().fullscreen, [this](bool on) { arcade().platform.set_fullscreen(on); }),
             row_height);
    form.row(toggle("reduced motion", arcade().reduced_motion(), setter<bool>(&Settings::reduced_motion)), row_height);
  }

  void add_overlay(Form& form) {
    const OverlaySettings overlay = arcade().settings().overlay;
    form.row(toggle("statistics (F3)", overlay.shown, [this](bool on) { set_overlay(&OverlaySettings::shown, on); }),
             row_height);
    if (!overlay.shown) return;
    form.row(choice("update every", fmt::format("{} ms", overlay.interval_ms),
                    [this, overlay](int direction) {
                      set_overlay(&OverlaySettings::interval_ms, stepped(intervals_ms, overlay.interval_ms, direction));
                    }),
             row_height);
    form.row(colour_choice("text colour", &OverlaySettings::text_colour), row_height);
    form.row(colour_choice("border colour", &OverlaySettings::border_colour), row_height);
  }

  Widget colour_choice(std::string label, std::string OverlaySettings::*member) {
    const std::string code = arcade().settings().overlay.*member;
    const auto index =
        static_cast<std::size_t>(std::find(colour_codes.begin(), colour_codes.end(), code) - colour_codes.begin());
    Widget widget = choice(std::move(label), std::string(index < colour_names.size() ? colour_names[index] : "custom"),
                           [this, member, code](int direction) {
                             set_overlay(member, std::string(stepped(colour_codes, code, direction)));
                           });
    widget.colour = parse_colour(code);
    return widget;
  }

  void export_data() {
    export_backup(arcade().library, [&arcade = arcade()](std::string text) {
      arcade.export_file(fmt::format("afterflash-{}{}", arcade.platform.local_date(), backup_extension),
                         std::move(text));
    });
  }

  void import_data() {
    if (arcade().platform.traits().can_pick_file) return arcade().platform.pick_file();
    arcade().notices.add(fmt::format("To import, drop an {} file on this window.", backup_extension));
  }
};

}  // namespace

ScreenPointer settings_screen(Arcade& arcade, const play::Game* game) {
  return std::make_unique<SettingsScreen>(arcade, game);
}

}  // namespace shell
