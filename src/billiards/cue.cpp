#include "billiards/cue.h"

#include <algorithm>

#include "core/maths.h"

namespace billiards {

Vec2 direction_of(double radians) { return {core::cos(radians), core::sin(radians)}; }

Ball strike(Vec2 position, const Stroke& stroke, const Cue& cue) {
  const Vec2 tip = stroke.tip * std::min(1.0, 0.95 / std::max(glm::length(stroke.tip), 0.5));
  // Squirt: the ball leaves a little away from the side that the tip is on.
  const double level = 1 - tip.x * tip.x;
  const double squirt = core::atan(2.5 * tip.x * std::sqrt(level) / (1 + cue.ball_to_end_mass + 2.5 * level));
  const Vec2 ahead = direction_of(stroke.aim + squirt);
  const Vec2 slope = direction_of(stroke.elevation);
  const Vec3 along(ahead * slope.x, -slope.y);
  const Vec3 right(ahead.y, -ahead.x, 0);
  const double offset_squared = glm::dot(tip, tip);
  const Vec3 contact = right * tip.x + glm::cross(right, along) * tip.y - along * std::sqrt(1 - offset_squared);

  Vec3 impulse = along * (stroke.speed * (1 + cue.tip_restitution) / (1 + 1 / cue.mass_ratio + 2.5 * offset_squared));
  if (stroke.miscues()) {
    // A tip that slips pushes through the ball's centre, with hardly any grip across it.
    const Vec3 through = contact * glm::dot(impulse, contact);
    impulse = (through + (impulse - through) * 0.15) * 0.6;
  }
  return {position, Vec2(impulse), glm::cross(contact, impulse) * (2.5 / radius)};
}

}  // namespace billiards
