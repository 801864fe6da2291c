#pragma once

#include "bat/rules/state.h"

namespace bat {

constexpr double steepest_pitch = 1;
constexpr double top_speed = 30;

// Turns, pitches and paces a bat for a while, without moving it.
void steer(Bat& bat, const State& state, const Input& input, double seconds);

struct Impact {
  double speed;      // Into the surface.
  double thickness;  // Of what was hit.
};

// Moves it for one tick. It stops at whatever is in the way, and glances off.
std::optional<Impact> move(Bat& bat, const Forest& forest);

}  // namespace bat
