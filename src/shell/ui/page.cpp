#include "shell/ui/page.h"

#include <cmath>

namespace shell {

Page::Page(const Display& display, const scene::Theme& page_theme) : theme(&page_theme) {
  constexpr Vec2 roomy(700, 540);
  constexpr float narrowest_phone = 320;
  constexpr float finger_points = 44;
  const Vec2 points = glm::max(display.pixels, 1.0f) / display.pixel_ratio;
  const float grown = std::min(points.x / roomy.x, points.y / roomy.y);
  const float shrunk = std::min(std::min(points.x, points.y) / narrowest_phone, 1.0f);
  const float zoom = std::max(grown, shrunk);
  scale = zoom * display.pixel_ratio;
  size = points / zoom;
  finger = display.touch ? finger_points / std::max(zoom, 1.0f) : 0;
}

scene::Camera Page::camera(Vec2 shift) const {
  return scene::Camera::flat(pixels(), {-shift.x, -shift.y, size.x, size.y});
}

Widget button(std::string label, std::function<void()> press) {
  return {.kind = Widget::Kind::button, .label = std::move(label), .press = std::move(press)};
}

Widget link(std::string label, std::function<void()> press) {
  return {.kind = Widget::Kind::link, .label = std::move(label), .press = std::move(press)};
}

Widget icon_link(scene::Icon icon, std::string label, std::function<void()> press) {
  Widget widget = link(std::move(label), std::move(press));
  widget.icon = icon;
  return widget;
}

Widget toggle(std::string label, bool on, const std::function<void(bool)>& set) {
  return {.kind = Widget::Kind::toggle, .label = std::move(label), .amount = on ? 1.0f : 0.0f, .press = [set, on] {
            set(!on);
          }};
}

Widget choice(std::string label, std::string value, std::function<void(int)> step) {
  return {.kind = Widget::Kind::choice, .label = std::move(label), .value = std::move(value), .step = std::move(step)};
}

Widget slider(std::string label, int percent, const std::function<void(int)>& set) {
  const auto set_if_changed = [set, percent](int wanted) {
    if (wanted = std::clamp(wanted, 0, 100); wanted != percent) set(wanted);
  };
  return {.kind = Widget::Kind::slider,
          .label = std::move(label),
          .amount = static_cast<float>(percent) / 100,
          .step = [=](int direction) { set_if_changed(percent + direction * 10); },
          .slide = [=](float amount) { set_if_changed(static_cast<int>(std::lround(amount * 20)) * 5); }};
}

Widget text(std::string label, float size, scene::Colour colour, scene::Align align) {
  return {.label = std::move(label), .size = size, .align = align, .colour = colour};
}

Widget placed(Widget widget, const Rect& rect) {
  widget.rect = rect;
  return widget;
}

std::string grouped(std::int64_t number) {
  std::string digits = std::to_string(number);
  const std::size_t first_digit = number < 0 ? 1 : 0;
  for (std::size_t end = digits.size(); end > first_digit + 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

}  // namespace shell
