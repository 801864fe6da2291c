#include "shell/screens/screens.h"
#include "shell/ui/form.h"

namespace shell {
namespace {

class Modes final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "modes"; }

  void lay_out(Page& page) override {
    Form form(page, "modes", 500);
    add_choices(form, play::Choice::every_mode);
    form.focus_next();
    for (const play::Mode& mode : game()->modes) {
      form.row(button(std::string(mode.name), [this, &mode] { start_run(arcade(), *game(), mode); }), 42);
      form.paragraph(mode.summary, page.theme->text, 8.5f);
      add_choices(form, mode.id);
      form.gap(6);
    }
    std::vector footer{link("back", [this] { back(); })};
    for (const play::ProfilePage& shown : game()->profile_pages) {
      footer.push_back(
          link(std::string(shown.title), [this, &shown] { arcade().open(profile_screen(arcade(), *game(), shown)); }));
    }
    form.finish(std::move(footer));
  }

 private:
  void add_choices(Form& form, std::string_view mode) {
    for (const play::Choice& choice : game()->choices) {
      if (choice.mode == mode) form.row(choice_widget(arcade(), *game(), choice));
    }
  }
};

}  // namespace

ScreenPointer modes_screen(Arcade& arcade, const play::Game& game) { return std::make_unique<Modes>(arcade, &game); }

Widget choice_widget(Arcade& arcade, const play::Game& game, const play::Choice& choice) {
  const auto offered = [&arcade, &game, &choice](int value) {
    return choice.offers(value, arcade.library.saves(game).profile());
  };
  const int stored = choice.value_in(arcade.chosen(game));
  const int value = offered(stored) ? stored : choice.initial;
  const auto step = [&arcade, &game, &choice, offered, value](int direction) {
    int next = value;
    do {
      next = (next + direction + choice.count()) % choice.count();
    } while (!offered(next));
    arcade.choose(game, choice, next);
  };
  if (choice.values.empty()) return toggle(std::string(choice.label), value != 0, [step](bool /*on*/) { step(1); });
  return shell::choice(std::string(choice.label), choice.values[value], step);
}

}  // namespace shell
