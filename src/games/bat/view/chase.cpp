#include "bat/view/chase.h"

#include "bat/rules/abilities.h"
#include "bat/rules/collision.h"
#include "bat/view/light.h"
#include "bat/view/sky.h"

namespace bat {
namespace {

// A tall screen gets a taller view, so that it is not left with a slit to steer through.
scene::Camera look(const Rect& area, Point eye, Point target, Point upward, float zoom) {
  const float tallness = std::clamp(1.1f * area.height / area.width, 1.0f, 1.65f);
  const float half_height = std::min(0.6f * tallness, 1.4f * area.height / area.width) / zoom;
  return scene::Camera::perspective(area, eye, target, upward, {2 * std::atan(half_height), 0.1f, 2.5f * sky_distance});
}

}  // namespace

// Sliding round a trunk is smoother than jumping in front of it, which is kept for a tangle.
Point clear_eye(const Forest& forest, Point bat, Point wanted) {
  constexpr double clearance = 0.35;
  Point eye = wanted;
  for (int attempt = 0; attempt < 6; ++attempt) {
    const std::optional<Gap> gap = narrowest_gap(forest, eye, clearance);
    if (!gap) return eye;
    eye += gap->normal * (clearance + 0.01 - gap->width);
  }
  const Point back = unit(wanted - bat);
  const std::optional<Hit> hit = sweep(forest, bat, back, glm::distance(wanted, bat), bat_radius * 0.9);
  return hit ? bat + back * hit->distance : wanted;
}

void Chase::follow(const Bat& bat) {
  before_ = now_;
  now_ = glm::mix(now_, Vec3(bat.turning, bat.pitch, bat.speed), 0.09f);
}

scene::Camera Chase::camera(const Forest& forest, const Bat& bat, const Rect& area, float blend, bool calm) const {
  const Point felt = glm::mix(before_, now_, blend);
  const double heading = bat.heading - felt.x * 0.1;
  const Point along = facing(heading, felt.y * 0.6);
  const Point eye = clear_eye(forest, bat.at, bat.at - along * (2.1 + felt.z * 0.05) + up * 0.62);
  const Point target = bat.at + facing(bat.heading, felt.y * 0.7) * 9.0 + up * 1.25;
  const float zoom = calm ? 1 : 1 - std::max(static_cast<float>(felt.z) - 8, 0.0f) * 0.014f;
  return look(area, eye, target, up + right_of(heading) * (calm ? 0 : felt.x * 0.11), zoom);
}

scene::Camera poster_camera(const Forest& forest, const Bat& bat, const Rect& area) {
  const Point eye = clear_eye(forest, bat.at, bat.at - Point(towards_moon) * 3.4);
  return look(area, eye, eye + Point(towards_moon) - up * 0.1, up, 1.15f);
}

}  // namespace bat
