#include "gems/view/hand.h"

#include "gems/view/layout.h"

namespace gems {
namespace {

using core::Vec2;
using play::Action;

constexpr float drag_cells = 0.4f;
constexpr int first_repeat_ticks = 16;
constexpr int repeat_ticks = 5;

// At the border it stays where it is.
Cell beside(Cell cell, Vec2 way) {
  const Vec2 step = std::abs(way.x) > std::abs(way.y) ? Vec2(glm::sign(way.x), 0) : Vec2(0, glm::sign(way.y));
  return cell_under(glm::clamp(Vec2(column_of(cell), row_of(cell)) + step, 0.0f, side - 1.0f));
}

}  // namespace

Input Hand::read(const play::Controls& controls) {
  const Layout layout(controls.area, true);
  const play::Pointer& pointer = controls.pointer;
  const Vec2 pressed_at = layout.camera.pick(pointer.pressed.value_or(pointer.at));
  if (pointer.moved) read_pointer(pointer, pressed_at, layout.camera.pick(pointer.at));
  for (const Action action : controls.presses) push(action);

  // A direction that is held walks the cursor on, but never swaps.
  const Vec2 way = controls.direction();
  ticks_pushing_ = glm::length(way) > 0.5f && controls.presses.empty() ? ticks_pushing_ + 1 : 0;
  if (!held_ && ticks_pushing_ >= first_repeat_ticks && ticks_pushing_ % repeat_ticks == 0)
    cursor_ = beside(cursor_, way);

  Input input{.wants_hint =
                  controls.pressed(Action::secondary) || (pointer.pressed && layout.gauge.contains(pressed_at))};
  if (moves_.empty()) return input;
  input.from = moves_.front().from;
  input.to = moves_.front().to;
  moves_.pop_front();
  return input;
}

void Hand::read_pointer(const play::Pointer& pointer, Vec2 pressed_at, Vec2 now_at) {
  if (pointer.pressed) {
    const std::optional<Cell> cell =
        board_rect.contains(pressed_at) ? std::optional(cell_under(pressed_at)) : std::nullopt;
    puts_down_on_release_ = cell == held_;
    drag_start_.reset();
    if (cell && held_ && between_neighbours({*held_, *cell})) return move_held_to(*cell);
    held_ = cell;
    if (cell) drag_start_ = pressed_at;
  }
  if (!held_ || !drag_start_) return;
  // However far a gem is dragged, it changes places only with its neighbour.
  if (glm::distance(now_at, *drag_start_) > drag_cells) return move_held_to(beside(*held_, now_at - *drag_start_));
  if (pointer.down) return;
  drag_start_.reset();
  if (puts_down_on_release_) held_.reset();
}

void Hand::push(Action action) {
  if (action == Action::primary) held_ = held_ ? std::nullopt : std::optional(cursor_);
  if (action > Action::right) return;
  const Cell next = beside(held_.value_or(cursor_), *play::way_of(action));
  if (held_) move_held_to(next);
  cursor_ = next;
}

void Hand::move_held_to(Cell cell) {
  if (cell != held_) moves_.push_back({*held_, cell});
  cursor_ = cell;
  held_.reset();
  drag_start_.reset();
}

}  // namespace gems
