#include "shell/screens/screens.h"
#include "shell/ui/form.h"

namespace shell {
namespace {

class ProfileScreen final : public Screen {
 public:
  ProfileScreen(Arcade& arcade, const play::Game& game, const play::ProfilePage& page)
      : Screen(arcade, &game), shown_(page) {}

  std::string_view name() const override { return "profile"; }

  void lay_out(Page& page) override {
    Form form(page, std::string(shown_.title), 520);
    for (play::Record& record : shown_.records(arcade().library.saves(*game()).profile())) {
      form.row(Widget{.kind = Widget::Kind::entry,
                      .label = std::move(record.label),
                      .value = std::move(record.value),
                      .amount = record.progress});
    }
    form.finish({back_button()});
  }

 private:
  const play::ProfilePage& shown_;
};

}  // namespace

ScreenPointer profile_screen(Arcade& arcade, const play::Game& game, const play::ProfilePage& page) {
  return std::make_unique<ProfileScreen>(arcade, game, page);
}

}  // namespace shell
