#include "shell/ui/menu.h"

#include <cmath>

namespace shell {
namespace {

constexpr float drag_threshold = 9;

void slide_to(const Widget& widget, float x) {
  const Rect track = widget.control();
  widget.slide(std::clamp((x - track.x) / track.width, 0.0f, 1.0f));
}

}  // namespace

Menu::Response Menu::handle(const Page& page, const PointerEvent& event) {
  const Vec2 point = event.at / page.scale;
  const std::optional<std::size_t> under = widget_at(page, point);
  switch (event.kind) {
    case PointerEvent::Kind::move:
      if (press_) return drag(page, point);
      if (!under || under == focus_) break;
      focus_ = under;
      return Response::moved;
    case PointerEvent::Kind::down:
      press_ = {under, point, point};
      if (under) focus_ = under;
      break;
    case PointerEvent::Kind::up: return press_ ? lift(page, point) : Response::none;
    case PointerEvent::Kind::cancel: press_.reset(); break;
  }
  return Response::none;
}

Menu::Response Menu::drag(const Page& page, Vec2 point) {
  const Widget* widget = press_->widget ? &page.widgets[*press_->widget] : nullptr;
  const Vec2 travel = glm::abs(point - press_->began);
  if (press_->drag == Press::Drag::undecided) {
    if (widget != nullptr && widget->slide && travel.x > std::max(travel.y, 2.0f)) press_->drag = Press::Drag::slide;
    if (page.overflow > 0 && travel.y > std::max(travel.x, drag_threshold)) press_->drag = Press::Drag::scroll;
  }
  if (press_->drag == Press::Drag::scroll) scroll_by(page, press_->last.y - point.y);
  press_->last = point;
  if (press_->drag == Press::Drag::slide && widget && widget->slide) slide_to(*widget, point.x);
  return Response::none;
}

Menu::Response Menu::lift(const Page& page, Vec2 point) {
  const Press press = *press_;
  press_.reset();
  if (press.drag == Press::Drag::slide) return Response::adjusted;
  if (press.drag == Press::Drag::scroll || !press.widget || press.widget != widget_at(page, point))
    return Response::none;
  const Widget& widget = page.widgets[*press.widget];
  if (widget.press) {
    widget.press();
    return Response::pressed;
  }
  const Rect control = widget.control();
  const bool on_control = point.x > control.x - drag_threshold * 2;
  if (!widget.slide) widget.step(on_control && point.x < control.centre().x - control.width / 6 ? -1 : 1);
  if (widget.slide && on_control) slide_to(widget, point.x);
  return Response::adjusted;
}

Menu::Response Menu::handle(const Page& page, Command command) {
  if (!focus_) return Response::none;
  const Widget& widget = page.widgets[*focus_];
  switch (command) {
    case Command::accept:
      if (widget.press) widget.press();
      if (widget.step && !widget.slide) widget.step(1);
      return widget.press ? Response::pressed : Response::adjusted;
    case Command::left:
    case Command::right: {
      const int direction = command == Command::left ? -1 : 1;
      if (!widget.step) return move_focus(page, neighbour(page, {direction, 0}));
      widget.step(direction);
      return Response::adjusted;
    }
    case Command::up:
    case Command::down: {
      const float direction = command == Command::up ? -1 : 1;
      const std::optional<std::size_t> to = neighbour(page, {0, direction});
      // With nowhere further to go, the keys scroll, so that text can be read too.
      if (!to) scroll_by(page, direction * 60);
      return move_focus(page, to);
    }
    case Command::next:
    case Command::previous: return move_focus(page, next_in_order(page, command == Command::next));
    case Command::back: break;
  }
  return Response::none;
}

void Menu::scroll_by(const Page& page, float distance) {
  scroll_ = std::clamp(scroll_ + distance, 0.0f, page.overflow);
}

void Menu::settle(const Page& page) {
  const auto usable = [&page](std::optional<std::size_t> index) {
    return index && *index < page.widgets.size() && page.widgets[*index].interactive();
  };
  scroll_by(page, 0);
  if (press_ && !usable(press_->widget)) press_->widget.reset();
  if (usable(focus_)) return;
  focus_.reset();
  focus_ = usable(page.first_focus) ? page.first_focus : next_in_order(page, true);
  reveal_focus(page);
}

Rect Menu::rect_of(const Page& page, std::size_t widget) const {
  return page.widgets[widget].rect.moved({0, page.scrolls(widget) ? -scroll_ : 0});
}

// Later widgets lie on top.
std::optional<std::size_t> Menu::widget_at(const Page& page, Vec2 point) const {
  for (std::size_t i = page.widgets.size(); i-- > 0;) {
    const bool in_view = !page.scrolls(i) || page.window.contains(point);
    if (in_view && page.widgets[i].interactive() && rect_of(page, i).contains(point)) return i;
  }
  return std::nullopt;
}

Menu::Response Menu::move_focus(const Page& page, std::optional<std::size_t> to) {
  if (!to) return Response::none;
  focus_ = to;
  reveal_focus(page);
  return Response::moved;
}

std::optional<std::size_t> Menu::neighbour(const Page& page, Vec2 direction) const {
  // The footer counts as lying below all the rows, scrolled or not.
  std::vector<Widget> unscrolled = page.widgets;
  for (Widget& widget : std::span(unscrolled).subspan(page.end_of_scrolling)) widget.rect.y += page.overflow;
  return scene::neighbour(unscrolled, *focus_, direction);
}

std::optional<std::size_t> Menu::next_in_order(const Page& page, bool forwards) const {
  const std::size_t count = page.widgets.size();
  for (std::size_t step = 1; step <= count; ++step) {
    const std::size_t i = (focus_.value_or(count - 1) + (forwards ? step : count - step)) % count;
    if (page.widgets[i].interactive()) return i;
  }
  return std::nullopt;
}

void Menu::reveal_focus(const Page& page) {
  if (!focus_ || !page.scrolls(*focus_)) return;
  const Rect rect = rect_of(page, *focus_).inset(-34);
  scroll_by(page, std::min(rect.y - page.window.y, 0.0f) + std::max(rect.bottom() - page.window.bottom(), 0.0f));
}

void Menu::draw(const Page& page, bool show_focus, float arrival, scene::DrawList& list) const {
  const float drop = 14 * std::pow(1 - arrival, 3.0f);
  if (page.overflow > 0) {
    list.begin(
        {.camera = page.camera({0, drop - scroll_}), .clip = page.window.scaled(page.scale), .opacity = arrival});
    draw_widgets(page, true, show_focus, list);
  }
  list.begin({.camera = page.camera({0, drop}), .opacity = arrival});
  draw_widgets(page, false, show_focus, list);
  if (page.overflow > 0) {
    const Rect& window = page.window;
    const float shrink = window.height / (window.height + page.overflow);
    list.add(scene::box({window.right() - 6, window.y + scroll_ * shrink, 3, window.height * shrink}, 2,
                        scene::faded(page.theme->accent, 0.7f)));
  }
}

void Menu::draw_widgets(const Page& page, bool scrolling, bool show_focus, scene::DrawList& list) const {
  for (const auto draw_part : {scene::draw_plate, scene::draw_face}) {
    for (std::size_t i = 0; i < page.widgets.size(); ++i) {
      if (scrolling != (page.overflow > 0 && page.scrolls(i))) continue;
      const bool held = press_ && press_->widget == i && press_->drag == Press::Drag::undecided;
      draw_part(page.widgets[i], {held || (show_focus && focus_ == i), held, show_focus && focus_ != i}, *page.theme,
                list);
    }
  }
}

}  // namespace shell
