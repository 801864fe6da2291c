#include "web/description.h"

namespace web {
namespace {

struct Description {
  std::string screen;
  std::vector<std::string> text{};
  play::Named<std::array<double, 4>> widgets{};

  void fields(auto& field) {
    field("screen", screen);
    field("text", text);
    field("widgets", widgets);
  }
};

}  // namespace

std::string describe(shell::Shell& shell) {
  const shell::Screen& screen = shell.arcade().top();
  const shell::Page& page = shell.page();
  Description description{std::string(screen.name())};
  for (const scene::Label& label : shell.picture().labels) description.text.push_back(label.text);
  for (std::size_t i = 0; i < page.widgets.size(); ++i) {
    if (!page.widgets[i].interactive()) continue;
    const scene::Rect rect = screen.menu.rect_of(page, i).scaled(page.scale);
    description.widgets.try_emplace(page.widgets[i].label,
                                    std::array<double, 4>{rect.x, rect.y, rect.width, rect.height});
  }
  return play::to_json(description).text;
}

}  // namespace web
