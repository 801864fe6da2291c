#include "bat/rules/flying.h"

#include "bat/rules/abilities.h"
#include "bat/rules/collision.h"

namespace bat {
namespace {

constexpr double cruising_speed = 8;
constexpr double dash_speed = 20;
constexpr double lowest_glide = 0.9;
constexpr double ceiling = 13;

void ease(double& value, double target, double share) { value += (target - value) * std::min(share, 1.0); }

double tilt(int amount) { return std::clamp(amount, -full_tilt, full_tilt) / double{full_tilt}; }

// Left alone, the bat follows the lie of the land. It flattens out near the ground, though too late for a fast dive.
double wanted_pitch(const Bat& bat, const Forest& forest, double climb) {
  constexpr double look_ahead = 3;
  const double ground = forest.ground(bat.at);
  const double slope = (forest.ground(bat.at + facing(bat.heading) * look_ahead) - ground) / look_ahead;
  const double altitude = bat.at.y - ground;
  // Height is hard to judge, and the insects are all missed from the grass or the treetops.
  const double settling = std::clamp((starting_altitude - altitude) * 0.05, -0.1, 0.1) * (1 - std::abs(climb));
  const double asked =
      std::min(std::max(climb * 0.7 + settling, (lowest_glide - altitude) * 0.3), (ceiling - altitude) * 0.3);
  return std::clamp(slope + asked, -steepest_pitch, steepest_pitch);
}

}  // namespace

void steer(Bat& bat, const State& state, const Input& input, double seconds) {
  const double agility = 1 + 0.11 * state.level(Upgrade::agility);
  ease(bat.turning, tilt(input.turn) * 1.75 * agility, 8 * agility * seconds);
  bat.heading = wrapped(bat.heading + bat.turning * seconds);
  ease(bat.pitch, wanted_pitch(bat, state.forest(), tilt(input.climb)), 4.5 * agility * seconds);

  // A dive buys speed, which is slow to wear off.
  const bool dashing = state.flight.dash_wait > dash_recovery_ticks - dash_ticks;
  const double pace = (dashing ? dash_speed : cruising_speed) * (state.flight.has(Prey::speed) ? 1.35 : 1);
  const double wanted = std::min(pace - bat.pitch * (bat.pitch < 0 ? 11 : 2), top_speed);
  ease(bat.speed, wanted, (dashing ? 12 : 1.8) * seconds);
}

std::optional<Impact> move(Bat& bat, const Forest& forest) {
  const Point velocity = bat.forward() * bat.speed + bat.rebound;
  bat.rebound *= 0.92;
  const Point direction = unit(velocity);
  const double length = glm::length(velocity) * tick_seconds;
  const std::optional<Hit> hit = sweep(forest, bat.at, direction, length, bat_radius);
  bat.at += direction * (hit ? hit->distance : length);
  if (!hit) return std::nullopt;

  const Point normal = hit->gap.normal;
  const double squareness = std::max(-glm::dot(direction, normal), 0.0);
  // In a tangle it wheels round one way, and backs out from between two limbs. Glancing off each in turn would hold it
  // in a fork for good.
  const bool tangled = glm::length(bat.rebound) > 0.5 && normal.y < 0.9;
  const bool wedged = glm::dot(bat.rebound, normal) < -0.2;
  const double sideways = glm::dot(normal, right_of(bat.heading));
  bat.turning =
      tangled ? std::copysign(4.0, bat.turning) : std::copysign(4 * squareness * (1 - std::abs(normal.y)), sideways);
  bat.pitch = std::clamp(bat.pitch + 0.5 * squareness * normal.y, -steepest_pitch, steepest_pitch);
  bat.speed *= 1 - 0.7 * squareness;
  const double bounce = 1.5 + std::max(-glm::dot(bat.forward(), normal), 0.0) * bat.speed;
  bat.rebound =
      wedged ? unit(unit(bat.rebound) + normal) * 2.0 : normal * bounce + right_of(bat.heading) * (bat.turning * 0.5);
  return Impact{squareness * glm::length(velocity), hit->gap.thickness};
}

}  // namespace bat
