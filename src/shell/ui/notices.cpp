#include "shell/ui/notices.h"

#include "shell/house_style.h"

namespace shell {

using namespace std::chrono_literals;

void Notices::add(std::string message) {
  if (std::find(messages_.begin(), messages_.end(), message) == messages_.end())
    messages_.push_back(std::move(message));
}

bool Notices::advance(Time now) {
  if (messages_.empty() || (shown_until_ && now < *shown_until_)) return false;
  if (shown_until_) messages_.pop_front();
  shown_until_.reset();
  if (!messages_.empty()) shown_until_ = now + 2500ms + 45ms * static_cast<int>(messages_.front().size());
  return true;
}

void Notices::draw(const Page& page, scene::DrawList& list) const {
  if (!shown_until_) return;
  constexpr float size = 8.5f;
  constexpr float line_height = 17;
  const scene::Theme& theme = house_theme();
  const float most_width = std::min(page.size.x - 44, 600.0f);
  const std::vector<std::string> lines = scene::wrap(messages_.front(), theme.lettering, size, most_width);
  float width = 0;
  for (const std::string& line : lines) width = std::max(width, scene::text_width(line, theme.lettering, size));
  width = std::min(width, most_width) + 28;

  const Rect panel{(page.size.x - width) / 2, 8, width, line_height * static_cast<float>(lines.size()) + 16};
  list.add(scene::box(panel, 8, scene::faded(theme.background, 0.96f), theme.accent, 1.2f));
  float y = panel.y + 8 + line_height / 2;
  for (const std::string& line : lines) {
    list.add(scene::Label{.text = line, .at = {page.size.x / 2, y, 0}, .size = size, .max_width = most_width});
    y += line_height;
  }
}

}  // namespace shell
