#pragma once

#include "billiards/motion.h"

namespace billiards {

struct Cue {
  double mass_ratio = 19 * 28.3495 / 170;  // To the ball: 19 ounces to 170 grams.
  double tip_restitution = 0.73;
  double ball_to_end_mass = 30;  // The lighter the end of the shaft, the less squirt.
};

// The tip slips off the ball beyond this, in radii from the centre.
constexpr double miscue_offset = 0.55;

struct Stroke {
  double aim = 0;        // Radians, anticlockwise from the x axis.
  double speed = 0;      // Of the cue.
  Vec2 tip{0};           // To the right and up, in radii, as the cue sees the ball.
  double elevation = 0;  // Radians.

  bool miscues() const { return glm::length(tip) > miscue_offset; }
};

Vec2 direction_of(double radians);

// The cue ball as the tip leaves it.
Ball strike(Vec2 position, const Stroke& stroke, const Cue& cue = {});

}  // namespace billiards
