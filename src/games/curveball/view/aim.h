#pragma once

#include <optional>

#include "curveball/rules/state.h"
#include "play/controls.h"

namespace curveball {

// Turns any device into the original's one input: a pointer on the stage and a click.
class Aim {
 public:
  Input read(const play::Controls& controls, const State& state);

 private:
  std::optional<core::Vec2> point_;
  core::Vec2 key_speed_{0};
};

}  // namespace curveball
