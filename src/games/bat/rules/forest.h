#pragma once

#include "bat/rules/plot.h"

namespace bat {

// Further than any upgrades let the bat see.
constexpr double longest_view = 120;

// The limbs of one plot, sorted into cubes so that a search looks only at those nearby.
class LimbGrid {
 public:
  void fill(const Tile& tile, const Plot& plot);
  // Appends every limb that may reach into a box. One may come more than once.
  void gather(Point low, Point high, const Plot& plot, std::vector<const Limb*>& found) const;

 private:
  static constexpr int side = 8;
  static constexpr double cube_size = 4;

  void for_each_cube(Point low, Point high, const auto& visit) const;

  Point corner_{0};
  std::array<int, side * side * side + 2> starts_{};
  std::vector<std::uint16_t> members_;
};

// One night's endless forest. Plots are grown when first asked for, and forgotten when left far behind.
class Forest {
 public:
  struct Store {
    static constexpr int within_earshot = 6;  // Plots each way. Longer sight widens it.

    Tiles<Plot> plots{within_earshot};
    Tiles<LimbGrid> grids{within_earshot};
  };

  Forest(core::Seed seed, int night, Store& store)
      : world_(random_at(seed, night, 0).next()), night_(night), store_(store) {}

  core::Seed world() const { return world_; }
  double ground(Point at) const;
  const Plot& plot(int x, int z) const;
  // Every limb that may reach into a box.
  std::vector<const Limb*> limbs_near(Point low, Point high) const;

  // Calls visit(x, z) for each plot that a square about a point overlaps. They all last until the next search.
  void for_each_plot(Point centre, double reach, const auto& visit) const {
    const glm::ivec2 first(floor_div(centre.x - reach, plot_size), floor_div(centre.z - reach, plot_size));
    const glm::ivec2 last(floor_div(centre.x + reach, plot_size), floor_div(centre.z + reach, plot_size));
    store_.plots.widen_to(std::max(last.x - first.x, last.y - first.y) + 1);
    for (int z = first.y; z <= last.y; ++z) {
      for (int x = first.x; x <= last.x; ++x) visit(x, z);
    }
  }

 private:
  core::Seed world_;
  int night_;
  Store& store_;
};

}  // namespace bat
