#include "bat/rules/forest.h"

#include <algorithm>
#include <numeric>

#include "bat/rules/terrain.h"

namespace bat {

// What lies beyond the grid counts as in its outermost cubes.
void LimbGrid::for_each_cube(Point low, Point high, const auto& visit) const {
  const glm::ivec3 first = glm::clamp((low - corner_) / cube_size, 0.0, side - 1.0);
  const glm::ivec3 last = glm::clamp((high - corner_) / cube_size, 0.0, side - 1.0);
  for (int y = first.y; y <= last.y; ++y) {
    for (int z = first.z; z <= last.z; ++z) {
      for (int x = first.x; x <= last.x; ++x) visit((y * side + z) * side + x);
    }
  }
}

void LimbGrid::fill(const Tile& tile, const Plot& plot) {
  constexpr double margin = (side * cube_size - plot_size) / 2;
  corner_ = {tile.x * plot_size - margin, 0, tile.z * plot_size - margin};
  const auto for_each_membership = [&](const auto& visit) {
    for (std::size_t i = 0; i < plot.limbs.size(); ++i) {
      const Limb& limb = plot.limbs[i];
      for_each_cube(glm::min(limb.from, limb.to) - limb.radius, glm::max(limb.from, limb.to) + limb.radius,
                    [&](int cube) { visit(cube, static_cast<std::uint16_t>(i)); });
    }
  };
  starts_ = {};
  for_each_membership([this](int cube, std::uint16_t /*limb*/) { ++starts_[cube + 2]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  members_.reserve(4 * plot.limbs.capacity());
  members_.resize(starts_.back());
  for_each_membership([this](int cube, std::uint16_t limb) { members_[starts_[cube + 1]++] = limb; });
}

void LimbGrid::gather(Point low, Point high, const Plot& plot, std::vector<const Limb*>& found) const {
  for_each_cube(low, high, [&](int cube) {
    for (int i = starts_[cube]; i < starts_[cube + 1]; ++i) found.push_back(&plot.limbs[members_[i]]);
  });
}

double Forest::ground(Point at) const { return ground_height(world_, at); }

const Plot& Forest::plot(int x, int z) const {
  const Tile tile{world_, x, z};
  return store_.plots.at(tile, [&](Plot& stale) { stale.grow(tile, night_); });
}

std::vector<const Limb*> Forest::limbs_near(Point low, Point high) const {
  std::vector<const Limb*> found;
  const double reach = std::max(high.x - low.x, high.z - low.z) / 2 + widest_crown + thickest_limb;
  for_each_plot((low + high) / 2.0, reach, [&](int x, int z) {
    const Tile tile{world_, x, z};
    const Plot& its = plot(x, z);
    store_.grids.at(tile, [&](LimbGrid& stale) { stale.fill(tile, its); }).gather(low, high, its, found);
  });
  return found;
}

}  // namespace bat
