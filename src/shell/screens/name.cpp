#include <fmt/core.h>

#include "core/text.h"
#include "shell/screens/screens.h"
#include "shell/ui/form.h"

namespace shell {
namespace {

constexpr std::string_view characters = "abcdefghijklmnopqrstuvwxyz1234567890-.'";

// The score is already stored under the last name used; this only corrects the name.
class NameEntry final : public Screen {
 public:
  NameEntry(Arcade& arcade, const play::Game& game, Result result, std::string heading)
      : Screen(arcade, &game), result_(std::move(result)), heading_(std::move(heading)), name_(result_.name) {}

  std::string_view name() const override { return "name"; }
  std::optional<std::string_view> field() const override { return name_; }
  void interrupt() override { store_name(); }

  // On a pad, B is where the thumb expects to rub out.
  void back() override { arcade().device == play::Device::gamepad ? erase() : submit(); }

  void lay_out(Page& page) override {
    Form form(page, page.size.y < 430 ? "You Got a High Score!" : heading_, page.size.y < 430 ? 640 : 480,
              page.size.y < 430 ? 16 : 28);
    if (!form.cramped()) form.paragraph("You Got a High Score!", page.theme->heading, 13);
    form.paragraph(fmt::format("score: {}", grouped(result_.score)), page.theme->text, form.cramped() ? 9 : 11);
    form.row(Widget{.kind = Widget::Kind::field, .label = "Name:", .value = name_, .selected = untouched_}, 44);
    const bool has_own_keyboard =
        arcade().device == play::Device::touch && arcade().platform.traits().has_touch_keyboard;
    if (!has_own_keyboard) add_keys(form, form.width() > 600 ? 14 : form.width() > 440 ? 11 : 7);
    form.focus_next();
    form.finish({button("submit", [this] { submit(); })});
  }

  bool handle(const Event& event, Time /*time*/) override {
    if (const auto* typed = std::get_if<TextEvent>(&event)) {
      untouched_ = untouched_ || typed->replaces;
      type(typed->text);
      menu.refocus();  // So that Enter submits, wherever the mouse lies.
      return true;
    }
    const auto* key = std::get_if<KeyEvent>(&event);
    const bool erases = key != nullptr && key->down && key->key == keys::backspace;
    const bool submits = button_pressed(event) == PadButton::start;
    if (erases) erase();
    if (submits) submit();
    return erases || submits;
  }

 private:
  void add_keys(Form& form, std::size_t per_row) {
    std::vector<Widget> all;
    for (const char letter : characters) {
      const std::string label(1, capitals_ && letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter);
      all.push_back(link(label, [this, label] { type(label); }));
      all.back().verbatim = true;
    }
    all.push_back(icon_link(scene::Icon::shift, "shift", [this] { capitals_ = !capitals_; }));
    all.back().selected = capitals_;
    all.push_back(link("space", [this] { type(" "); }));
    all.push_back(icon_link(scene::Icon::erase, "erase", [this] { erase(); }));

    form.gap(6);
    for (std::size_t first = 0; first < all.size(); first += per_row) {
      const auto keys = std::span(all).subspan(first, std::min(per_row, all.size() - first));
      form.row({keys.begin(), keys.end()}, 38);
    }
  }

  // The name offered is selected, as in any text field: the first thing typed replaces it.
  void type(const std::string& text) {
    name_ = tidy_name(std::exchange(untouched_, false) ? text : name_ + text);
    capitals_ = name_.empty() || name_.back() == ' ';
  }

  void erase() {
    std::u32string kept = untouched_ ? U"" : core::decode_utf8(name_);
    if (!kept.empty()) kept.pop_back();
    untouched_ = true;
    type(core::encode_utf8(kept));
  }

  void store_name() {
    const std::string name(core::trimmed(name_));
    if (name.empty() || name == result_.name) return;
    result_.name = name;
    arcade().library.saves(*game()).rename(result_.id, name);
    arcade().change_settings([name](Settings& settings) { settings.name = name; });
  }

  void submit() {
    store_name();
    arcade().return_to("title");
    arcade().open(scores_screen(arcade(), *game(), result_.mode, result_.id));
  }

  Result result_;
  std::string heading_;
  std::string name_;
  bool untouched_ = true;
  bool capitals_ = true;
};

}  // namespace

ScreenPointer name_screen(Arcade& arcade, const play::Game& game, const Result& result, std::string heading) {
  return std::make_unique<NameEntry>(arcade, game, result, std::move(heading));
}

}  // namespace shell
