#include "shell/ui/form.h"

namespace shell {
namespace {

constexpr float margin = 8;
constexpr float footer_height = 44;

}  // namespace

Form::Form(Page& page, std::string heading, float most_width, float heading_size)
    : page_(page),
      width_(std::min(most_width, page.size.x - 2 * margin)),
      left_((page.size.x - width_) / 2),
      heading_height_(cramped() ? heading_size * 1.6f : heading_size * 2.5f),
      y_(heading_height_) {
  const float heading_width = std::min(page.size.x - 4 * margin, 620.0f);
  page.add(placed(text(std::move(heading), cramped() ? heading_size * 0.8f : heading_size, page.theme->heading),
                  {(page.size.x - heading_width) / 2, 0, heading_width, heading_height_}));
  page.first_scrolling = page.widgets.size();
}

Rect Form::row(std::vector<Widget> widgets, float height) {
  const auto interactive = [](const Widget& widget) { return widget.interactive(); };
  if (std::any_of(widgets.begin(), widgets.end(), interactive)) height = std::max(height, page_.finger);
  const Rect whole{left_, y_, width_, height};
  Rect cell{left_, y_, width_ / static_cast<float>(std::max<std::size_t>(widgets.size(), 1)), height};
  for (Widget& widget : widgets) {
    page_.add(placed(std::move(widget), cell));
    cell.x += cell.width;
  }
  y_ += height;
  return whole;
}

void Form::column(std::vector<Widget> widgets, float height) {
  for (std::size_t i = 0; i < widgets.size(); ++i) {
    const bool pair = cramped() && i + 1 < widgets.size();
    if (pair) row({widgets[i], widgets[i + 1]}, height);
    if (!pair) row(widgets[i], height);
    i += pair ? 1 : 0;
  }
}

void Form::paragraph(std::string_view words, scene::Colour colour, float size, bool verbatim) {
  const scene::Lettering lettering{page_.theme->lettering.font, page_.theme->lettering.small_capitals && !verbatim};
  for (std::string& line : scene::wrap(words, lettering, size, width_)) {
    Widget widget = text(std::move(line), size, colour);
    widget.verbatim = verbatim;
    row(std::move(widget), size * 2);
  }
  gap(size * 0.7f);
}

void Form::section(std::string title) {
  gap(8);
  row(text("  " + std::move(title), 8.5f, page_.theme->accent, scene::Align::left), 20);
}

void Form::finish(std::vector<Widget> footer) {
  page_.end_of_scrolling = page_.widgets.size();
  const float footer_room = footer.empty() ? 0 : footer_height + margin;
  const float spare = page_.size.y - 2 * margin - footer_room - y_;
  page_.overflow = std::max(-spare, 0.0f);
  y_ -= page_.overflow;
  const float top = margin + std::max(spare, 0.0f) / 2;
  page_.window = {left_ - margin, top + heading_height_, width_ + 2 * margin, y_ - heading_height_};

  const float footer_width = std::min(width_, 200 * static_cast<float>(footer.size()));
  left_ += (width_ - footer_width) / 2;
  width_ = footer_width;
  gap(margin);
  row(std::move(footer), footer_height);
  for (Widget& widget : page_.widgets) widget.rect.y += top;
}

}  // namespace shell
