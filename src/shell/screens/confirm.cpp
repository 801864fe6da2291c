#include "shell/screens/screens.h"
#include "shell/ui/form.h"

namespace shell {
namespace {

class Confirm final : public Screen {
 public:
  Confirm(Arcade& arcade, const play::Game* game, Question question)
      : Screen(arcade, game), question_(std::move(question)) {}

  std::string_view name() const override { return "confirm"; }

  // The safe answer comes first, and so has the focus.
  void lay_out(Page& page) override {
    Form form(page, question_.heading, 440, 18);
    form.paragraph(question_.detail, page.theme->text);
    form.finish({link("cancel", [this] { back(); }), link(question_.yes, [this] {
                   back();
                   question_.proceed();
                 })});
  }

 private:
  Question question_;
};

}  // namespace

ScreenPointer confirm_screen(Arcade& arcade, const play::Game* game, Question question) {
  return std::make_unique<Confirm>(arcade, game, std::move(question));
}

}  // namespace shell
