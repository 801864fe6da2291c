#include <fmt/core.h>

#include "shell/house_style.h"
#include "shell/screens/screens.h"
#include "shell/ui/form.h"

namespace shell {
namespace {

class Ending final : public Screen {
 public:
  Ending(Arcade& arcade, const play::Game& game, Result result, std::string heading)
      : Screen(arcade, &game), result_(std::move(result)), heading_(std::move(heading)) {}

  std::string_view name() const override { return "ending"; }
  void back() override { arcade().return_to("title"); }

  void lay_out(Page& page) override {
    Form form(page, heading_, 320, 36);
    form.paragraph(fmt::format("score: {}", grouped(result_.score)), page.theme->text, 13);
    form.row(button("play again", [this] { start_run(arcade(), *game(), *game()->find_mode(result_.mode)); }), 44);
    form.row(button("main menu", [this] { back(); }), 44);
    form.gap(6);
    form.row(link("watch replay", [this] { watch_result(arcade(), *game(), result_.id); }));
    form.finish();
  }

 private:
  Result result_;
  std::string heading_;
};

}  // namespace

ScreenPointer ending_screen(Arcade& arcade, const play::Game& game, const Result& result, bool won) {
  const std::string heading = won ? "You Win!" : "Game Over";
  if (!arcade.library.saves(game).scores().lists(result.id))
    return std::make_unique<Ending>(arcade, game, result, heading);
  arcade.jukebox.play({&menu_sounds::fanfare});
  return name_screen(arcade, game, result, heading);
}

}  // namespace shell
