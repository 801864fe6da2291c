#pragma once

#include "play/controls.h"
#include "scene/camera.h"
#include "snake/rules/rules.h"

namespace snake {

// Turns keys, swipes and clicks into turns.
class Steering {
 public:
  Input read(const play::Controls& controls, const scene::Camera& camera, const State& state);

 private:
  Direction read_finger(const play::Controls& controls, const scene::Camera& camera, const State& state);

  core::Vec2 swipe_start_{0};
  bool has_swiped_ = false;
};

}  // namespace snake
