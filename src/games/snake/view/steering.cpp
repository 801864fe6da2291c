#include "snake/view/steering.h"

#include <utility>

#include "snake/view/figures.h"

namespace snake {
namespace {

constexpr float swipe_cells = 1.1f;

Direction nearest_direction(Vec2 way) {
  if (std::abs(way.x) > std::abs(way.y)) return way.x < 0 ? Direction::left : Direction::right;
  return way.y < 0 ? Direction::up : Direction::down;
}

// A moving snake can only turn to one side or the other, so all that matters is which side the point is on.
Direction turn_towards(Vec2 point, const State& state) {
  const Vec2 way = point - centre_of(state.body.front());
  if (state.phase == Phase::ready && nearest_direction(way) == state.heading) return state.heading;
  return nearest_direction(way * (1.0f - glm::abs(vector_of(state.final_heading()))));
}

}  // namespace

Input Steering::read(const play::Controls& controls, const scene::Camera& camera, const State& state) {
  Input input;
  Direction last = state.final_heading();
  bool sets_off = false;
  // Presses that the rules would ignore must not use up the two places.
  const auto add = [&](Direction way) {
    sets_off = sets_off || way == state.heading;
    if (!at_right_angles(way, last) || input.second != Direction::none) return;
    (input.first == Direction::none ? input.first : input.second) = last = way;
  };
  for (const play::Action action : controls.presses) {
    if (action <= play::Action::right) add(directions[static_cast<std::size_t>(action)]);
    if (action == play::Action::primary) add(last);
  }
  const play::Pointer& pointer = controls.pointer;
  if (pointer.finger) add(read_finger(controls, camera, state));
  if (!pointer.finger && pointer.pressed) add(turn_towards(camera.pick(*pointer.pressed), state));
  if (sets_off && state.phase == Phase::ready && input.first == Direction::none) input.first = state.heading;
  return input;
}

// A finger may stay down and swipe again and again. One that lifts without having swiped was a tap.
Direction Steering::read_finger(const play::Controls& controls, const scene::Camera& camera, const State& state) {
  const play::Pointer& pointer = controls.pointer;
  if (pointer.pressed) {
    swipe_start_ = camera.pick(*pointer.pressed);
    has_swiped_ = false;
  }
  if (!pointer.down && !pointer.released) return Direction::none;
  const Vec2 at = camera.pick(pointer.at);
  if (glm::distance(at, swipe_start_) < swipe_cells) {
    return pointer.released && !has_swiped_ ? turn_towards(at, state) : Direction::none;
  }
  has_swiped_ = true;
  return nearest_direction(at - std::exchange(swipe_start_, at));
}

}  // namespace snake
