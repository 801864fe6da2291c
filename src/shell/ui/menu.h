#pragma once

#include "shell/input/commands.h"
#include "shell/ui/page.h"

namespace shell {

// What a page remembers from one layout to the next: the focus, the scroll and a press in progress.
class Menu {
 public:
  enum class Response { none, moved, pressed, adjusted };

  // Widgets' callbacks run inside these, and the page must outlive them.
  Response handle(const Page& page, const PointerEvent& event);
  Response handle(const Page& page, Command command);
  void scroll_by(const Page& page, float distance);

  // Call after each layout.
  void settle(const Page& page);
  void release() { press_.reset(); }
  void refocus() { focus_.reset(); }

  std::optional<std::size_t> focus() const { return focus_; }
  // Where a widget is now, given the scroll.
  Rect rect_of(const Page& page, std::size_t widget) const;

  // `arrival` runs from 0 to 1 as the page slides in.
  void draw(const Page& page, bool show_focus, float arrival, scene::DrawList& list) const;

 private:
  struct Press {
    std::optional<std::size_t> widget;
    Vec2 began;
    Vec2 last;
    enum class Drag { undecided, scroll, slide } drag = Drag::undecided;
  };

  std::optional<std::size_t> widget_at(const Page& page, Vec2 point) const;
  Response drag(const Page& page, Vec2 point);
  Response lift(const Page& page, Vec2 point);
  Response move_focus(const Page& page, std::optional<std::size_t> to);
  std::optional<std::size_t> neighbour(const Page& page, Vec2 direction) const;
  std::optional<std::size_t> next_in_order(const Page& page, bool forwards) const;
  void reveal_focus(const Page& page);
  void draw_widgets(const Page& page, bool scrolling, bool show_focus, scene::DrawList& list) const;

  std::optional<std::size_t> focus_;
  std::optional<Press> press_;
  float scroll_ = 0;
};

}  // namespace shell
