#include "scene/widget.h"

namespace scene {
namespace {

using Part = Widget::Kind;

constexpr float padding = 12;
constexpr float label_size = 10;
constexpr float button_label_size = 12;
constexpr float arrow_room = 16;

// How far apart two rectangles are along each axis; 0 where they overlap on it.
Vec2 gap_between(const Rect& a, const Rect& b) {
  return glm::max(glm::abs(a.centre() - b.centre()) - (a.size() + b.size()) / 2.0f + 0.5f, 0.0f);
}

// The visible plate is a little shorter than the widget, so that rows touch for a finger but not for the eye.
Rect plate(const Widget& widget, WidgetState state) { return widget.rect.inset(state.held ? 4 : 2.5f); }

void draw_framed(const Rect& rect, Colour fill, Colour outline, float width, const Theme& theme, DrawList& list) {
  if (theme.draw_plate) return theme.draw_plate(rect, fill, outline, width, list);
  list.add(box(rect, theme.corner_radius, fill, outline, width));
}

void draw_switch(const Widget& widget, const Theme& theme, DrawList& list) {
  const bool on = widget.amount > 0;
  const Vec2 centre(widget.rect.right() - padding - 17, widget.rect.centre().y);
  list.add(box(Rect::around(centre, {34, 18}), 9, on ? theme.accent : clear, faded(theme.text, 0.6f), on ? 0 : 1.2f));
  list.add(disc({centre.x + (on ? 8 : -8), centre.y, 0}, 6, on ? theme.background : faded(theme.text, 0.6f)));
}

void draw_track(const Widget& widget, WidgetState state, const Theme& theme, DrawList& list) {
  const Rect area = widget.control();
  const float y = area.centre().y;
  const float filled = area.width * widget.amount;
  list.add(box({area.x, y - 2, area.width, 4}, 2, faded(theme.text, 0.25f)));
  list.add(box({area.x, y - 2, filled, 4}, 2, theme.accent));
  list.add(disc({area.x + filled, y, 0}, state.focused ? 8 : 6, state.focused ? theme.heading : theme.accent));
}

void draw_button(const Widget& widget, WidgetState state, const Theme& theme, DrawList& list) {
  const Rect rect = plate(widget, state);
  if (theme.draw_plate) {
    const Colour fill = glm::mix(theme.button, theme.background, state.focus_is_elsewhere ? 0.7f : 0);
    return draw_framed(rect, fill, state.focused ? theme.accent : theme.button_text, state.focused ? 2.6f : 1.6f, theme,
                       list);
  }
  if (state.focused) {
    Shape glow = box(rect, theme.corner_radius, faded(theme.accent, 0.55f));
    glow.blur = 9;
    list.add(glow);
    list.add(box(rect.inset(-3), theme.corner_radius + 3, clear, theme.accent, 1.5f));
  }
  list.add(
      box(rect, theme.corner_radius, glm::mix(theme.button, theme.background, state.focus_is_elsewhere ? 0.36f : 0)));
}

void draw_quiet_plate(const Widget& widget, WidgetState state, const Theme& theme, DrawList& list) {
  float wash = state.focused ? 0.28f : 0.07f;
  if (widget.selected) wash += 0.16f;
  const Colour fill = glm::mix(theme.background, state.focused || widget.selected ? theme.accent : theme.text, wash);
  const bool framed = widget.kind == Part::link || widget.kind == Part::field;
  const Colour outline = state.focused ? theme.accent : faded(theme.text, 0.3f);
  const float resting_width = framed ? 1 : 0;
  draw_framed(plate(widget, state), faded(fill, 0.96f), outline, state.focused ? 2.6f : resting_width, theme, list);
}

class Face {
 public:
  Face(const Widget& widget, const Theme& theme, DrawList& list) : widget_(widget), theme_(theme), list_(list) {}

  void write(const std::string& text, float left, float right, Align align, float size, Colour colour,
             bool verbatim = false) const {
    if (text.empty()) return;
    const float x = glm::mix(left, right, static_cast<float>(align) / 2);
    const Lettering lettering{theme_.lettering.font, theme_.lettering.small_capitals && !verbatim};
    list_.add(Label{text, {x, widget_.rect.centre().y, 0}, size, colour, align, lettering, right - left});
  }

  void centred(float size, Colour colour) const {
    const Rect& rect = widget_.rect;
    if (widget_.icon != Icon::none) return draw_icon(widget_.icon, rect.centre(), 7, colour, list_);
    const float margin = std::min(padding, rect.width / 5);
    write(widget_.label, rect.x + margin, rect.right() - margin, Align::centre, size, colour, widget_.verbatim);
  }

  void label_up_to(float right) const {
    write(widget_.label, widget_.rect.x + padding, right - 6, Align::left, label_size, theme_.text);
  }

  void choice() const {
    const Rect area = widget_.control();
    label_up_to(area.x);
    write(widget_.value, area.x + arrow_room, area.right() - arrow_room, Align::centre, label_size,
          widget_.colour.value_or(theme_.heading));
    draw_icon(Icon::previous, {area.x + 5, area.centre().y}, 5, theme_.accent, list_);
    draw_icon(Icon::next, {area.right() - 5, area.centre().y}, 5, theme_.accent, list_);
  }

  void entry() const {
    const Rect inside = widget_.rect.inset(padding);
    const float split =
        inside.x + std::min(text_width(widget_.label, theme_.lettering, label_size) + padding, inside.width * 0.7f);
    label_up_to(split);
    write(widget_.value, split, inside.right(), Align::right, label_size, theme_.heading, widget_.verbatim);
  }

  void field() const {
    const Rect& rect = widget_.rect;
    const float left = rect.x + 2 * padding + text_width(widget_.label, theme_.lettering, label_size);
    const float right = rect.right() - padding - 4;
    label_up_to(left);
    write(widget_.value, left, right, Align::left, button_label_size, theme_.heading, true);
    const float caret = std::min(left + text_width(widget_.value, {theme_.lettering.font}, button_label_size), right);
    list_.add(box(Rect::around({caret + 3, rect.centre().y}, {2, 20}), 1, theme_.accent));
  }

 private:
  const Widget& widget_;
  const Theme& theme_;
  DrawList& list_;
};

}  // namespace

Rect Widget::control() const {
  const float width = kind == Kind::seeker ? rect.width - 2 * padding : std::min(rect.width * 0.46f, 190.0f);
  return {rect.right() - padding - width, rect.y, width, rect.height};
}

std::optional<std::size_t> widget_at(const std::vector<Widget>& widgets, Vec2 point) {
  for (std::size_t i = 0; i < widgets.size(); ++i) {
    if (widgets[i].rect.contains(point)) return i;
  }
  return std::nullopt;
}

std::optional<std::size_t> neighbour(const std::vector<Widget>& widgets, std::size_t from, Vec2 direction) {
  const Vec2 along = glm::abs(direction);
  const Vec2 across(along.y, along.x);
  std::optional<std::size_t> best;
  float best_cost = 0;
  for (std::size_t i = 0; i < widgets.size(); ++i) {
    const Vec2 offset = widgets[i].rect.centre() - widgets[from].rect.centre();
    const Vec2 gap = gap_between(widgets[from].rect, widgets[i].rect);
    const bool ahead = glm::dot(offset, direction) > 1 && glm::dot(gap, along) > 0;
    if (!widgets[i].interactive() || !ahead || (direction.x != 0 && gap.y > 0)) continue;
    const float cost = glm::dot(gap, along) + 0.1f * glm::dot(gap, across) + 0.01f * glm::dot(glm::abs(offset), across);
    if (!best || cost < best_cost - 0.001f) {
      best = i;
      best_cost = cost;
    }
  }
  return best;
}

void draw_plate(const Widget& widget, WidgetState state, const Theme& theme, DrawList& list) {
  if (widget.kind == Part::text || widget.kind == Part::area) return;
  if (widget.kind == Part::button) return draw_button(widget, state, theme, list);
  if (widget.kind != Part::seeker) draw_quiet_plate(widget, state, theme, list);
  if (widget.kind == Part::entry && widget.amount > 0) {
    const Rect inside = widget.rect.inset(6);
    list.add(box({inside.x, inside.bottom() - 1, inside.width * widget.amount, 2.5f}, 2, theme.accent));
  }
  if (widget.kind == Part::toggle) draw_switch(widget, theme, list);
  if (widget.kind == Part::slider || widget.kind == Part::seeker) draw_track(widget, state, theme, list);
}

void draw_face(const Widget& widget, WidgetState state, const Theme& theme, DrawList& list) {
  const Face face(widget, theme, list);
  switch (widget.kind) {
    case Part::text:
      return face.write(widget.label, widget.rect.x, widget.rect.right(), widget.align, widget.size,
                        widget.colour.value_or(theme.text), widget.verbatim);
    case Part::button: return face.centred(button_label_size, theme.button_text);
    case Part::link: return face.centred(widget.size, state.focused || widget.selected ? theme.heading : theme.text);
    case Part::toggle: return face.label_up_to(widget.rect.right() - padding - 40);
    case Part::slider: return face.label_up_to(widget.control().x - 6);
    case Part::choice: return face.choice();
    case Part::entry: return face.entry();
    case Part::field: return face.field();
    case Part::seeker:
    case Part::area: return;
  }
}

void draw_icon(Icon icon, Vec2 centre, float radius, Colour colour, DrawList& list) {
  const auto path = [&](std::initializer_list<Vec2> points, float weight) {
    for (const Vec2* point = points.begin(); point + 1 != points.end(); ++point) {
      list.add(Stroke{.from = {centre + point[0] * radius, 0},
                      .width = weight * radius,
                      .to = {centre + point[1] * radius, 0},
                      .colour = colour});
    }
  };
  switch (icon) {
    case Icon::none: return;
    case Icon::play: return path({{-0.5f, -0.7f}, {0.7f, 0}, {-0.5f, 0.7f}, {-0.5f, -0.7f}, {0, 0.2f}}, 0.6f);
    case Icon::pause:
      path({{-0.45f, -0.75f}, {-0.45f, 0.75f}}, 0.45f);
      return path({{0.45f, -0.75f}, {0.45f, 0.75f}}, 0.45f);
    case Icon::previous: return path({{0.45f, -0.9f}, {-0.45f, 0}, {0.45f, 0.9f}}, 0.33f);
    case Icon::next: return path({{-0.45f, -0.9f}, {0.45f, 0}, {-0.45f, 0.9f}}, 0.33f);
    case Icon::erase:
      path({{-0.3f, -0.75f}, {-1.1f, 0}, {-0.3f, 0.75f}}, 0.26f);
      return path({{-1.1f, 0}, {1.1f, 0}}, 0.26f);
    case Icon::shift:
      path({{-0.75f, -0.15f}, {0, -0.9f}, {0.75f, -0.15f}}, 0.26f);
      return path({{0, -0.9f}, {0, 0.9f}}, 0.26f);
  }
}

}  // namespace scene
