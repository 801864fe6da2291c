#include "bat/view/steering.h"

namespace bat {
namespace {

constexpr int longest_tap_ticks = 12;
constexpr int patience_ticks = 15;

// A press is held for a moment, so that one made just before the bat is ready still counts.
bool held(bool pressed, int& ticks_left) {
  ticks_left = pressed ? patience_ticks : std::max(ticks_left - 1, 0);
  return ticks_left > 0;
}

// Gentle near the middle, for lining up on an insect.
int tilt_of(float share) {
  share = std::clamp(share, -1.0f, 1.0f);
  return static_cast<int>(std::lround(share * (0.55f + 0.45f * std::abs(share)) * full_tilt));
}

}  // namespace

Input Steering::read(const play::Controls& controls) {
  const play::Pointer& pointer = controls.pointer;
  Input input{.chirp = controls.pressed(play::Action::primary), .dash = controls.pressed(play::Action::secondary)};
  // A key leans in over a few ticks, so that a tap is a small correction.
  const Vec2 direction = controls.direction();
  keys_ = direction == Vec2(0) ? direction : glm::mix(keys_, direction, 0.2f);
  Vec2 tilt = controls.stick == Vec2(0) ? keys_ : direction;

  follow_mouse(controls);
  if (controls.device == play::Device::touch) {
    tilt = read_finger(pointer, Layout(controls.area), input);
  } else {
    tilt = mouse_tilt_.value_or(tilt);
    input.chirp = input.chirp || pointer.pressed;
    input.dash = input.dash || pointer.side_pressed;
  }
  input.chirp = held(input.chirp, chirp_ticks_left_);
  input.dash = held(input.dash, dash_ticks_left_);
  input.turn = tilt_of(tilt.x);
  input.climb = tilt_of(-tilt.y);
  return input;
}

// The mouse steers from when it is moved until something else does, whatever chirps meanwhile. Where it merely rests,
// as on a menu's button, is not where the player wants to go.
void Steering::follow_mouse(const play::Controls& controls) {
  if (controls.device == play::Device::touch || controls.direction() != Vec2(0)) {
    mouse_rest_ = mouse_tilt_ = std::nullopt;
  } else if (controls.pointer.moved) {
    const Vec2 straight_ahead(0.5f, 0.57f);  // Where the camera puts the ring that marks it.
    const Vec2 tilt = ((controls.pointer.at - controls.area.corner()) / controls.area.size() - straight_ahead) / 0.36f;
    if (!mouse_rest_) mouse_rest_ = tilt;
    if (mouse_tilt_ || glm::distance(tilt, *mouse_rest_) > 0.08f) mouse_tilt_ = tilt;
  }
}

// The buttons take either finger. A second finger or a quick tap anywhere else chirps too.
Vec2 Steering::read_finger(const play::Pointer& pointer, const Layout& layout, Input& input) {
  if (pointer.side_pressed)
    (layout.dash_button.contains(layout.camera.pick(*pointer.side_pressed)) ? input.dash : input.chirp) = true;
  if (pointer.pressed) {
    const Vec2 at = layout.camera.pick(*pointer.pressed);
    input.dash = input.dash || layout.dash_button.contains(at);
    input.chirp = input.chirp || layout.chirp_button.contains(at);
    anchor_ = layout.dash_button.contains(at) || layout.chirp_button.contains(at) ? std::nullopt : std::optional(at);
    ticks_down_ = 0;
  }
  if (!anchor_) return Vec2(0);
  const Vec2 tilt = (layout.camera.pick(pointer.at) - *anchor_) / finger_throw;
  ticks_down_ = std::min(ticks_down_ + 1, longest_tap_ticks);
  if (pointer.down) return tilt;
  input.chirp = input.chirp || (pointer.released && ticks_down_ < longest_tap_ticks && glm::length(tilt) < 0.2f);
  anchor_.reset();
  return Vec2(0);
}

}  // namespace bat
