#pragma once

#include <algorithm>

#include "billiards/motion.h"

// When moving things first touch. These are the simulation's inner loop, hence inline.
namespace billiards {

// Rounding can leave touching things this far inside each other.
constexpr double contact_slack = 1e-7;

// When a gap that opens at `rate`, and accelerates by `bend`, next closes to nothing.
inline double time_to_close(double gap, double rate, double bend) {
  if (gap <= 0 && gap > -contact_slack) {
    // Touching, and neither closing nor being pressed together, as when rolling along a rail.
    constexpr double noise = 1e-10;
    if (rate > -noise && bend > -noise) return never;
    gap = 0;
  }
  const double discriminant = rate * rate - 2 * bend * gap;
  if (discriminant < 0 || (rate >= 0 && bend >= 0) || (rate < 0 && gap < 0)) return never;
  // The form that does not cancel, and that holds when there is no acceleration.
  return rate < 0 ? 2 * gap / (std::sqrt(discriminant) - rate) : (rate + std::sqrt(discriminant)) / -bend;
}

// When a point on a parabola first comes within `reach` of the origin, or `never` if not before `horizon`.
//
// It cannot do so before it crosses the circle's tangent that faces it, and that is only a quadratic. Stepping to each
// crossing in turn never overshoots, converges as Newton's method does, and dismisses most pairs at the first step.
inline double time_to_reach(Vec2 position, Vec2 velocity, Vec2 acceleration, double reach, double horizon) {
  for (double time = 0;;) {
    const double distance = glm::length(position);
    const Vec2 normal = position / distance;
    const double step =
        time_to_close(std::max(distance - reach, 0.0), glm::dot(velocity, normal), glm::dot(acceleration, normal));
    if (!((time += step) < horizon)) return never;
    const Vec2 travel = (velocity + acceleration * (step / 2)) * step;
    // After a micrometre the tangent is within 1e-11 m of the circle.
    if (glm::dot(travel, travel) < 1e-12) return time;
    position += travel;
    velocity += acceleration * step;
  }
}

}  // namespace billiards
