#include <fmt/core.h>

#include "shell/screens/screens.h"
#include "shell/ui/form.h"

namespace shell {
namespace {

class RecentRuns final : public Screen {
 public:
  explicit RecentRuns(Arcade& arcade) : Screen(arcade, nullptr) {}

  std::string_view name() const override { return "recent runs"; }

  void lay_out(Page& page) override {
    Form form(page, "replays", 560, 20);
    for (const play::Game* game : arcade().library.games()) add_runs(form, *game);
    const bool can_pick = arcade().platform.traits().can_pick_file;
    form.gap(12);
    form.paragraph(fmt::format("Your last few runs are kept here, and every high score has its replay in its table.{}",
                               can_pick ? "" : " To watch a replay file, drop it on this window."),
                   page.theme->text, 8.5f);
    std::vector footer{back_button()};
    if (can_pick) footer.push_back(link("open a file", [this] { arcade().platform.pick_file(); }));
    form.finish(std::move(footer));
  }

 private:
  void add_runs(Form& form, const play::Game& game) {
    const GameSaves& saves = arcade().library.saves(game);
    bool first = true;
    for (const Result& result : saves.scores().recent) {
      const play::Mode* mode = game.find_mode(result.mode);
      if (!mode || !saves.has_replay(result.id)) continue;
      if (std::exchange(first, false)) form.section(std::string(game.name));
      form.row(Widget{.kind = Widget::Kind::entry,
                      .label = fmt::format("{}  {}", tidy_name(result.date), mode->name),
                      .value = grouped(result.score),
                      .press = [this, &game, id = result.id] { watch_result(arcade(), game, id); }},
               36);
    }
  }
};

}  // namespace

ScreenPointer recent_runs_screen(Arcade& arcade) { return std::make_unique<RecentRuns>(arcade); }

}  // namespace shell
