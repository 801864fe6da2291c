#include "billiards/impacts.h"

#include <algorithm>
#include <initializer_list>

#include "core/maths.h"

namespace billiards {
namespace {

// A ball with top spin can push another, or a cushion, for as long as the spin lasts: endless ever-smaller bounces.
// So things always part at this speed or more. The energy for that, and a small toll on top, comes out of their own
// motion, so none is gained and no shot can go on for ever.
constexpr double least_parting_speed = 4e-3;
constexpr double toll = least_parting_speed * least_parting_speed / 8;

void pay_for_parting(double energy_before, std::initializer_list<Ball*> balls) {
  double energy = 0;
  for (const Ball* ball : balls) energy += ball->energy();
  const double scale = std::sqrt(std::clamp((energy_before - toll) / energy, 0.0, 1.0));
  for (Ball* ball : balls) {
    ball->velocity *= scale;
    ball->spin *= scale;
  }
}

Vec3 across(Vec3 vector, Vec3 normal) { return vector - normal * glm::dot(vector, normal); }

// It opposes the slip, and at most stops it.
Vec3 friction_impulse(Vec3 slip, double slip_speed, double most, double share_that_stops) {
  return slip * -(most < slip_speed * share_that_stops ? most / slip_speed : share_that_stops);
}

void strike(Ball& ball, Vec3 contact, Vec3 impulse) {
  ball.velocity += Vec2(impulse);
  ball.spin += glm::cross(contact, impulse) * (2.5 / radius);
}

}  // namespace

double collide(Ball& a, Ball& b, const Physics& physics) {
  const double energy = a.energy() + b.energy();
  const Vec2 line = (b.position - a.position) / glm::distance(a.position, b.position);
  const Vec3 normal(line, 0);
  const double closing = glm::dot(a.velocity - b.velocity, line);
  const bool gentle = closing * physics.ball_restitution < least_parting_speed;
  const double push = std::max(closing + (gentle ? least_parting_speed : closing * physics.ball_restitution), 0.0) / 2;

  const Vec3 slip = across(Vec3(a.velocity - b.velocity, 0) + radius * glm::cross(a.spin + b.spin, normal), normal);
  const double slip_speed = glm::length(slip);
  const double friction = physics.ball_friction_floor + physics.ball_friction_extra * core::exp(-1.088 * slip_speed);
  const Vec3 impulse = friction_impulse(slip, slip_speed, friction * push, 1.0 / 7) - normal * push;
  strike(a, normal, impulse);
  strike(b, -normal, -impulse);
  if (gentle) pay_for_parting(energy, {&a, &b});
  return closing;
}

double rebound(Ball& ball, Vec2 towards, const Physics& physics) {
  const double energy = ball.energy();
  const double closing = glm::dot(ball.velocity, towards);
  const double rise = physics.nose_height / radius - 1;
  const double reach = std::sqrt(1 - rise * rise);
  const Vec3 normal(towards * reach, rise);
  const double push = (1 + physics.cushion_restitution) * std::max(closing, 0.0) * reach;
  const Vec3 slip = across(Vec3(ball.velocity, 0) + radius * glm::cross(ball.spin, normal), normal);
  strike(ball, normal,
         friction_impulse(slip, glm::length(slip), physics.cushion_friction * push, 2.0 / 7) - normal * push);

  if (const double shortfall = least_parting_speed + glm::dot(ball.velocity, towards); shortfall > 0) {
    ball.velocity -= towards * shortfall;
    pay_for_parting(energy, {&ball});
  }
  return closing;
}

}  // namespace billiards
