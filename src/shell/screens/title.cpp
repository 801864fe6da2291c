#include "shell/attract.h"
#include "shell/screens/screens.h"
#include "shell/ui/form.h"

namespace shell {
namespace {

class Title final : public Screen {
 public:
  Title(Arcade& arcade, const play::Game& game) : Screen(arcade, &game) {}

  std::string_view name() const override { return "title"; }
  bool has_scenery() const override { return true; }
  void shown() override { menu.refocus(); }

  // The bot's game gives its memory up to the player's.
  void set_scenery_in_view(bool in_view) override {
    if (in_view)
      prepare_attract();
    else
      attract_.reset();
  }

  void lay_out(Page& page) override {
    const play::Game& game = *this->game();
    const auto opens = [this](auto make_screen) { return [this, make_screen] { arcade().open(make_screen()); }; };
    std::vector<Widget> main;
    if (arcade().library.saves(game).suspended().run()) {
      main.push_back(button("continue", [this, &game] { continue_run(arcade(), game); }));
    }
    main.push_back(button("start game", [this, &game] { start_run(arcade(), game, game.modes.front()); }));
    main.push_back(
        button("high scores", opens([this, &game] { return scores_screen(arcade(), game, game.modes.front().id); })));

    std::vector links{link("modes", opens([this, &game] { return modes_screen(arcade(), game); })),
                      link("how to play", opens([this, &game] { return help_screen(arcade(), game); })),
                      link("settings", opens([this, &game] { return settings_screen(arcade(), &game); })),
                      link("all games", [this] { back(); })};

    // The name goes at the top and the buttons at the bottom, which leaves the middle to the bot's game.
    const bool wide = page.size.x > 520;
    Form form(page, std::string(game.name), wide ? 560 : 340, 42);
    const float buttons_height = 44 * static_cast<float>(wide ? 2 : main.size() + 2);
    form.gap(std::max(page.size.y * (wide ? 0.8f : 0.94f) - form.height() - buttons_height, 0.0f));
    if (wide) {
      form.row(std::move(main), 44);
      form.row(std::move(links));
    } else {
      form.column(std::move(main), 44);
      form.row({links[0], links[1]});
      form.row({links[2], links[3]});
    }
    form.finish();
    const Rect& heading = page.widgets.front().rect;
    const float name_width = std::min(scene::text_width(game.name, page.theme->lettering, 42), heading.width);
    name_ = Rect::around(heading.centre(), {name_width, heading.height * 0.55f});
  }

  bool advance(Time now) override {
    if (!attract_) return prepare_attract();
    if (arcade().reduced_motion() || !arcade().focused) return false;
    attract_->advance(now);
    return true;
  }

  void draw_scenery(const Page& page, bool on_top, scene::DrawList& list) const override {
    if (!attract_) return list.begin({page.camera(), game()->theme.background});
    attract_->draw(arcade().frame_for(*game(), page.pixels(), play::Showing::backdrop), list);
    if (!on_top) return;
    // The game is faded into its background, so that the title stands out.
    list.begin({page.camera()});
    list.add(page.veil(0.22f));
    scene::Shape clearing = scene::box(name_.inset(-16), 30, scene::faded(game()->theme.background, 0.88f));
    clearing.blur = 26;
    list.add(clearing);
  }

 private:
  bool prepare_attract() {
    if (arcade().has_drawn && !attract_) attract_.emplace(*game());
    return attract_.has_value();
  }

  std::optional<Attract> attract_;
  Rect name_;
};

}  // namespace

ScreenPointer title_screen(Arcade& arcade, const play::Game& game) { return std::make_unique<Title>(arcade, game); }

}  // namespace shell
