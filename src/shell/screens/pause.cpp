#include "shell/screens/screens.h"
#include "shell/ui/form.h"

namespace shell {
namespace {

class Pause final : public Screen {
 public:
  Pause(Arcade& arcade, const play::Game& game, std::function<void()> end_run)
      : Screen(arcade, &game), end_run_(std::move(end_run)) {}

  std::string_view name() const override { return "pause"; }

  void lay_out(Page& page) override {
    Form form(page, "paused", 340, 28);
    form.row(button("resume", [this] { back(); }), 46);
    form.gap(8);
    form.row(toggle("sound", !arcade().muted(), [this](bool on) { arcade().set_muted(!on); }));
    form.row({link("settings", [this] { arcade().open(settings_screen(arcade(), game())); }),
              link("how to play", [this] { arcade().open(help_screen(arcade(), *game())); })});
    form.row(
        {link("save and leave", [this] { arcade().return_to("title"); }), link("end game", [this] {
           arcade().open(confirm_screen(
               arcade(), game(), {"end this game?", "It will stand with the score it has now.", "end game", end_run_}));
         })});
    form.finish();
  }

 private:
  std::function<void()> end_run_;
};

}  // namespace

ScreenPointer pause_screen(Arcade& arcade, const play::Game& game, std::function<void()> end_run) {
  return std::make_unique<Pause>(arcade, game, std::move(end_run));
}

}  // namespace shell
