#include "support/random_shots.h"

#include <algorithm>

#include "billiards/contact.h"
#include "billiards/cue.h"

namespace support {
namespace {

using namespace billiards;

constexpr std::size_t most_events = 20'000;

bool is_clear_of(const std::vector<Ball>& others, Vec2 at, double slack) {
  return std::all_of(others.begin(), others.end(), [&](const Ball& other) {
    return other.pocketed || glm::distance(other.position, at) >= 2 * radius - slack;
  });
}

Vec2 random_place(const std::vector<Ball>& balls, core::Random& random) {
  Vec2 at{random.real(0, table_width), random.real(0, table_length)};
  if (!balls.empty() && random.chance(0.6)) {
    const double angle = random.chance(0.5) ? random.below(12) * 0.5235987755982988 : random.real(0, 6.3);
    return balls[random.below(static_cast<int>(balls.size()))].position + direction_of(angle) * (2 * radius);
  }
  if (random.chance(0.3)) at.x = random.chance(0.5) ? radius : table_width - radius;
  if (random.chance(0.2)) at.y = random.chance(0.5) ? radius : table_length - radius;
  return at;
}

std::string fault_at(const Shot& shot, double time, const Table& table, double& energy) {
  std::vector<Ball> seen;
  double total = 0;
  for (std::size_t i = 0; i < shot.rest.size(); ++i) {
    const Ball ball = shot.ball_at(i, time);
    if (!ball.pocketed && !table.holds(ball.position)) return "a ball is off the table";
    if (!ball.pocketed && !is_clear_of(seen, ball.position, contact_slack)) return "two balls overlap";
    seen.push_back(ball);
    total += ball.energy();
  }
  if (!(total <= energy * (1 + 1e-12) + 1e-15)) return "energy rose";
  energy = total;
  return "";
}

}  // namespace

std::vector<Ball> random_shot(core::Random& random) {
  std::vector<Ball> balls;
  for (const std::size_t count = random.between(2, 16); balls.size() < count;) {
    const Vec2 at = random_place(balls, random);
    if (pool_table().holds(at) && is_clear_of(balls, at, 1e-15)) balls.push_back({at});
  }
  Stroke stroke{.aim = random.chance(0.3) ? random.below(8) * 0.7853981633974483 : random.real(0, 6.3)};
  stroke.speed = random.chance(0.2) ? random.real(0, 0.3) : random.real(0, 9);
  if (random.chance(0.7)) stroke.tip = {random.real(-0.45, 0.45), random.real(-0.45, 0.45)};
  if (random.chance(0.3)) stroke.elevation = random.real(0, 1.4);
  balls[0] = strike(balls[0].position, stroke);
  return balls;
}

// It is looked at half way between events, where a missed contact would be deepest, and at the end.
std::string fault_in_shot(const std::vector<Ball>& balls, const Table& table) {
  const Shot shot = simulate(balls, Keep::paths, table);
  if (shot.events.size() > most_events) return "too many events: " + std::to_string(shot.events.size());
  double energy = 0;
  for (const Ball& ball : balls) energy += ball.energy();
  double before = 0;
  for (const Event& event : shot.events) {
    std::string fault = event.time > before ? fault_at(shot, (before + event.time) / 2, table, energy) : "";
    if (!fault.empty()) return fault;
    before = event.time;
  }
  const bool at_rest =
      std::all_of(shot.rest.begin(), shot.rest.end(), [](const Ball& ball) { return ball.velocity == Vec2(0); });
  return at_rest ? fault_at(shot, before + 1, table, energy) : "a ball is still moving";
}

}  // namespace support
