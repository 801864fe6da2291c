#include "pool/rules/sighting.h"

#include <algorithm>

#include "billiards/contact.h"

namespace pool {
namespace {

using billiards::radius;

// How far a line passes from the pocket that it comes nearest to, and which that is.
std::pair<double, int> nearest_pocket(Vec2 from, Vec2 direction) {
  std::pair nearest(billiards::never, 0);
  for (int pocket = 0; pocket < pocket_count; ++pocket) {
    const Vec2 way = billiards::pool_table().pockets[pocket].mouth - from;
    nearest = std::min(nearest, {glm::distance(way, direction * std::max(glm::dot(way, direction), 0.0)), pocket});
  }
  return nearest;
}

}  // namespace

Sight sight_along(const Spots& balls, int moving, Vec2 from, Vec2 direction) {
  const auto to_rail = [](double at, double way, double size) {
    return way == 0 ? billiards::never : ((way > 0 ? size - radius : radius) - at) / way;
  };
  double nearest = std::max(std::min(to_rail(from.x, direction.x, billiards::table_width),
                                     to_rail(from.y, direction.y, billiards::table_length)),
                            0.0);
  int struck = 0;
  for (int ball = 1; ball < ball_count; ++ball) {
    if (ball == moving || !balls[ball].on_table) continue;
    const double distance = billiards::time_to_reach(from - balls[ball].at(), direction, {}, 2 * radius, nearest);
    if (distance == billiards::never) continue;
    nearest = distance;
    struck = ball;
  }
  return {from + direction * nearest, struck};
}

Intention intention_of(const Spots& balls, double aim) {
  Intention meant{sight_along(balls, 0, balls[0].at(), billiards::direction_of(aim))};
  if (meant.contact.ball == 0) return meant;
  const Vec2 object = balls[meant.contact.ball].at();
  meant.object_direction = (object - meant.contact.at) / (2 * radius);
  const auto [miss, pocket] = nearest_pocket(object, meant.object_direction);
  meant.direct = miss < 0.16;
  // Otherwise it is taken for a bank off the first rail.
  const Vec2 rail = sight_along({}, 0, object, meant.object_direction).at;
  const bool side_rail = std::min(rail.x, billiards::table_width - rail.x) < radius * 1.01;
  meant.pocket = meant.direct
                     ? pocket
                     : nearest_pocket(rail, meant.object_direction * (side_rail ? Vec2(-1, 1) : Vec2(1, -1))).second;
  return meant;
}

}  // namespace pool
