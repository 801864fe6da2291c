#pragma once

#include <algorithm>
#include <array>

#include "curveball/rules/state.h"

namespace curveball {

struct Level {
  double speed;      // Depth the ball covers in a frame.
  double lag;        // The opponent closes 1/lag of its distance to the ball in a frame.
  double stiffness;  // Paddle speed for one unit of curve.
};

constexpr int unbeatable_level = 10;
constexpr int last_beyond_level = 15;
constexpr int highest_starting_level = 999;

constexpr std::array<Level, unbeatable_level> classic_levels{{
    {2, 17, 25},
    {2.33, 14, 22.5},
    {2.66, 11, 20},
    {3, 9, 17.5},
    {3.33, 7, 15},
    {3.66, 5, 12.5},
    {4, 3.5, 10},
    {4.33, 2.75, 10},
    {4.66, 2, 10},
    {6, 1, 10},
}};

// Levels 10 to 15 of Beyond. A lag above 1 always leaves the opponent behind a fast enough ball.
constexpr std::array<Level, last_beyond_level - unbeatable_level + 1> beyond_levels{{
    {4.85, 1.95, 10},
    {5.05, 1.9, 10},
    {5.25, 1.85, 10},
    {5.5, 1.8, 10},
    {5.75, 1.75, 10},
    {6, 1.7, 10},
}};

constexpr const Level& settings_of(const State& state) {
  if (!state.beyond || state.level < unbeatable_level) {
    return classic_levels[std::min(state.level, unbeatable_level) - 1];
  }
  return beyond_levels[std::min(state.level, last_beyond_level) - unbeatable_level];
}

}  // namespace curveball
