#include "billiards/motion.h"

#include <algorithm>

namespace billiards {
namespace {

constexpr double negligible_speed = 1e-9;

void roll(Ball& ball) { ball.spin = {-ball.velocity.y / radius, ball.velocity.x / radius, ball.spin.z}; }

}  // namespace

Motion::Motion(const Ball& ball, double time, const Physics& physics)
    : start(ball), begins(time), spin_decay(physics.spin_decay) {
  const Vec2 slip = ball.slip();
  if (const double slip_speed = glm::length(slip); slip_speed > negligible_speed) {
    const double friction = physics.sliding_friction * gravity;
    sliding = true;
    acceleration = slip * (-friction / slip_speed);
    ends = time + 2 * slip_speed / (7 * friction);
  } else if (const double speed = glm::length(ball.velocity); speed > negligible_speed) {
    const double resistance = physics.rolling_resistance * gravity;
    acceleration = ball.velocity * (-resistance / speed);
    ends = time + speed / resistance;
  } else {
    start.velocity = {};
    roll(start);
  }
}

Ball Motion::at(double time) const {
  const double elapsed = time - begins;
  Ball ball{position_at(time), velocity_at(time), start.spin, start.pocketed};
  ball.spin.z = std::copysign(std::max(std::abs(start.spin.z) - spin_decay * elapsed, 0.0), start.spin.z);
  if (sliding) {
    ball.spin += Vec3(acceleration.y, -acceleration.x, 0) * (2.5 * elapsed / radius);
  } else {
    roll(ball);
  }
  return ball;
}

Ball Motion::outcome() const {
  Ball ball = at(ends);
  if (!sliding) ball.velocity = {};
  roll(ball);
  return ball;
}

}  // namespace billiards
