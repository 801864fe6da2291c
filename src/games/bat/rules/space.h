#pragma once

#include <cmath>
#include <memory>
#include <optional>

#include "core/maths.h"
#include "core/random.h"
#include "core/vec.h"

namespace bat {

// Metres, with y up. A heading of 0 faces -z, and turning right raises it.
using Point = glm::dvec3;
constexpr Point up(0, 1, 0);

inline Point facing(double heading, double pitch = 0) {
  const double level = core::cos(pitch);
  return {core::sin(heading) * level, core::sin(pitch), -core::cos(heading) * level};
}
inline Point right_of(double heading) { return {core::cos(heading), 0, core::sin(heading)}; }
inline double heading_of(Point direction) { return core::atan2(direction.x, -direction.z); }

// The same angle, from -pi to pi.
inline double wrapped(double radians) {
  constexpr double turn = 6.283185307179586;
  return radians - turn * std::floor(radians / turn + 0.5);
}

// The same direction with a length of 1. Straight up stands in where there is none.
inline Point unit(Point vector) { return glm::dot(vector, vector) < 1e-18 ? up : glm::normalize(vector); }

inline int floor_div(double value, double size) { return static_cast<int>(std::floor(value / size)); }

// Each pair of whole numbers has its own stream, so that any place can be grown without the rest.
inline core::Random random_at(core::Seed seed, int x, int z) {
  const auto place = static_cast<std::uint64_t>(x) * 0x1'0000'0000 + static_cast<std::uint32_t>(z);
  return core::Random(core::Random(seed ^ place * 0xd1342543de82ef95).next());
}

}  // namespace bat
