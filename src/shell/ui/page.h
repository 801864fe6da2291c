#pragma once

#include "scene/widget.h"
#include "shell/platform.h"

namespace shell {

using scene::Rect;
using scene::Vec2;
using scene::Widget;

// One screen's widgets. They are laid out in units that grow with the window, and that are never smaller than a CSS
// pixel on a phone.
class Page {
 public:
  Page() = default;
  Page(const Display& display, const scene::Theme& page_theme);

  Rect pixels() const { return Rect{0, 0, size.x, size.y}.scaled(scale); }
  scene::Camera camera(Vec2 shift = Vec2(0)) const;
  // Fades all that lies beneath towards the theme's background.
  scene::Shape veil(float opacity) const {
    return scene::box(Rect{0, 0, size.x, size.y}.inset(-2), 0, scene::faded(theme->background, opacity));
  }

  // The reference lasts until the next widget is added.
  Widget& add(Widget widget) { return widgets.emplace_back(std::move(widget)); }
  bool scrolls(std::size_t widget) const { return widget >= first_scrolling && widget < end_of_scrolling; }

  const scene::Theme* theme = nullptr;
  float scale = 1;  // Pixels to a unit.
  Vec2 size{0};
  float finger = 0;  // The least height of anything that can be pressed.

  std::vector<Widget> widgets;
  std::optional<std::size_t> first_focus;  // Otherwise the first that can be pressed.

  // Some widgets may move within a window, by up to `overflow`.
  std::size_t first_scrolling = 0;
  std::size_t end_of_scrolling = 0;
  Rect window;
  float overflow = 0;
};

Widget button(std::string label, std::function<void()> press);
Widget link(std::string label, std::function<void()> press);
Widget icon_link(scene::Icon icon, std::string label, std::function<void()> press);
Widget toggle(std::string label, bool on, const std::function<void(bool)>& set);
Widget choice(std::string label, std::string value, std::function<void(int direction)> step);
Widget slider(std::string label, int percent, const std::function<void(int)>& set);
Widget text(std::string label, float size, scene::Colour colour, scene::Align align = scene::Align::centre);

Widget placed(Widget widget, const Rect& rect);

// 1,234,567
std::string grouped(std::int64_t number);

}  // namespace shell
