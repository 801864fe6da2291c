#pragma once

#include "shell/ui/page.h"

namespace shell {

// Lays a page out as a column: a heading, rows, and a footer. It is centred if it fits, and its rows scroll if not.
class Form {
 public:
  Form(Page& page, std::string heading, float most_width = 440, float heading_size = 22);

  float width() const { return width_; }
  float height() const { return y_; }
  // Too short for a column of buttons, as on a phone held sideways.
  bool cramped() const { return page_.size.y < 430; }

  // Widgets side by side, in equal shares. Returns where they went.
  Rect row(std::vector<Widget> widgets, float height = 40);
  Rect row(Widget widget, float height = 40) { return row(std::vector{std::move(widget)}, height); }
  // One under another, or in pairs where the page is cramped.
  void column(std::vector<Widget> widgets, float height = 40);
  void paragraph(std::string_view words, scene::Colour colour, float size = 9.5f, bool verbatim = false);
  void section(std::string title);
  void gap(float height) { y_ += height; }
  // Gives the first focus to whatever is added next.
  void focus_next() { page_.first_focus = page_.widgets.size(); }

  // Call it last.
  void finish(std::vector<Widget> footer = {});

 private:
  Page& page_;
  float width_;
  float left_;
  float heading_height_;
  float y_;
};

}  // namespace shell
