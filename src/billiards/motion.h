#pragma once

#include <cmath>

#include "core/vec.h"

// Balls on cloth. SI units, z up, and everything per unit of mass.
namespace billiards {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;

constexpr double radius = 0.028575;
constexpr double gravity = 9.81;
constexpr double never = HUGE_VAL;

struct Physics {
  double sliding_friction = 0.2;
  double rolling_resistance = 0.01;
  double spin_decay = 10;  // Of side spin, in rad/s each second.
  double ball_restitution = 0.95;
  // Friction between balls is the floor, plus an extra that dies away with the speed of the slip.
  double ball_friction_floor = 0.009951;
  double ball_friction_extra = 0.108;
  double cushion_restitution = 0.85;
  double cushion_friction = 0.2;
  double nose_height = 0.635 * 2 * radius;
};

struct Ball {
  Vec2 position{0};
  Vec2 velocity{0};
  Vec3 spin{0};
  bool pocketed = false;

  double energy() const { return (glm::dot(velocity, velocity) + 0.4 * radius * radius * glm::dot(spin, spin)) / 2; }
  // Of the point that touches the cloth.
  Vec2 slip() const { return velocity + radius * Vec2(-spin.y, spin.x); }
};

// A stretch of sliding, rolling or standing, in which the acceleration is constant.
struct Motion {
  Motion(const Ball& ball, double time, const Physics& physics);

  Vec2 position_at(double time) const {
    return start.position + (start.velocity + acceleration * ((time - begins) / 2)) * (time - begins);
  }
  Vec2 velocity_at(double time) const { return start.velocity + acceleration * (time - begins); }
  Ball at(double time) const;
  // The ball as this stretch ends, with no rounding left over to start another of the same kind.
  Ball outcome() const;
  bool moving() const { return ends != never; }

  Ball start;
  double begins;
  double ends = never;
  bool sliding = false;
  Vec2 acceleration{0};
  double spin_decay;
};

}  // namespace billiards
