#include "bat/rules/collision.h"

#include <algorithm>

namespace bat {
namespace {

// A sphere that skims a surface between two steps this short dips into it by under a millimetre.
constexpr double shortest_step = 0.02;
// Slopes and tapers make a gap up to this much wider than the true distance.
constexpr double safe_share = 0.85;

Gap gap_to_ground(const Forest& forest, Point from) { return {from.y - forest.ground(from), up, 0.3}; }

// Steps along by the gap that is known to be free, so that nothing can be jumped, however thin it is.
std::optional<Hit> advance(Point from, Point direction, double length, double radius, const auto& gap_at) {
  Hit clear{0, gap_at(from)};
  while (clear.distance < length) {
    const double free = (clear.gap.width - radius) * safe_share;
    if (clear.distance + free > length) break;
    const double next = std::min(clear.distance + std::max(free, shortest_step), length);
    const Gap gap = gap_at(from + direction * next);
    if (gap.width < radius && gap.width < clear.gap.width) return clear;
    clear = {next, gap};
  }
  return std::nullopt;
}

}  // namespace

Gap gap_to(const Limb& limb, Point from) {
  const Point axis = Point(limb.to) - Point(limb.from);
  const Point offset = from - Point(limb.from);
  const double along = std::clamp(glm::dot(offset, axis) / (glm::dot(axis, axis) + 1e-12), 0.0, 1.0);
  const auto radius = glm::mix<double>(limb.radius, limb.end_radius, along);
  const Point out = offset - axis * along;
  return {glm::length(out) - radius, unit(out), radius};
}

std::optional<Hit> sweep(const Forest& forest, Point from, Point direction, double length, double radius) {
  std::optional<Hit> first =
      advance(from, direction, length, radius, [&](Point at) { return gap_to_ground(forest, at); });
  const Point to = from + direction * length;
  for (const Limb* limb : forest.limbs_near(glm::min(from, to) - radius, glm::max(from, to) + radius)) {
    const auto hit = advance(from, direction, length, radius, [limb](Point at) { return gap_to(*limb, at); });
    if (hit && (!first || hit->distance < first->distance)) first = hit;
  }
  return first;
}

std::optional<Gap> narrowest_gap(const Forest& forest, Point from, double reach) {
  Gap narrowest = gap_to_ground(forest, from);
  for (const Limb* limb : forest.limbs_near(from - reach, from + reach)) {
    if (const Gap gap = gap_to(*limb, from); gap.width < narrowest.width) narrowest = gap;
  }
  return narrowest.width < reach ? std::optional(narrowest) : std::nullopt;
}

}  // namespace bat
