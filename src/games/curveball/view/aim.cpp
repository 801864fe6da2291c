#include "curveball/view/aim.h"

#include "curveball/rules/field.h"
#include "curveball/view/stage.h"

namespace curveball {
namespace {

using core::Vec2;

// Stage pixels a frame. A Super Curve on level 1 needs 2.5 on both axes.
constexpr float first_key_speed = 3;
constexpr float key_acceleration = 2;
constexpr float top_key_speed = 13;
constexpr float top_stick_speed = 16;
constexpr float dash_factor = 2.5f;

// A finger drags the paddle from anywhere, like a touchpad, so that it never hides it.
constexpr float finger_gain = 1.5f;

float accelerate(float speed, float direction) {
  if (direction * speed <= 0) return direction * first_key_speed;
  return direction * std::min(std::abs(speed) + key_acceleration, top_key_speed);
}

Vec2 within_reach(Vec2 point) { return glm::clamp(point, {paddle_min_x, paddle_min_y}, {paddle_max_x, paddle_max_y}); }

}  // namespace

Input Aim::read(const play::Controls& controls, const State& state) {
  if (!point_) point_ = state.player ? Vec2(state.player->x, state.player->y) : Vec2(centre_x, centre_y);
  const play::Pointer& pointer = controls.pointer;
  if (pointer.moved) {
    const scene::Camera camera = stage_camera(controls.area);
    const Vec2 dragged = pointer.dragged / camera.pixels_per_unit({0, 0, 0});
    point_ = pointer.finger ? within_reach(within_reach(*point_) + dragged * finger_gain) : camera.pick(pointer.at);
  }

  const Vec2 direction = controls.direction();
  key_speed_ = {accelerate(key_speed_.x, direction.x), accelerate(key_speed_.y, direction.y)};
  if (direction != Vec2(0)) {
    // The stick's speed goes with the square of its tilt, for fine control near the middle.
    const Vec2 speed = controls.stick == Vec2(0) ? key_speed_ : direction * glm::length(direction) * top_stick_speed;
    point_ = within_reach(within_reach(*point_) + speed * (controls.active(play::Action::secondary) ? dash_factor : 1));
  }

  // A finger cannot hover, so it aims while down and serves as it lifts.
  const bool clicked = pointer.finger ? pointer.released.has_value() : pointer.pressed.has_value();
  return {to_twips(point_->x), to_twips(point_->y), clicked || controls.pressed(play::Action::primary)};
}

}  // namespace curveball
