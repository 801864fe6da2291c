#pragma once

#include "bat/rules/plot.h"

namespace bat {

// The widest circle that the forest can hold at once.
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
  static constexpr int plots_kept = 2 * static_cast<int>(longest_view / plot_size) + 3;  // Each way.

  struct Store {
    Tiles<Plot, plots_kept> plots;
    Tiles<LimbGrid, 6> grids;
  };

  Forest(core::Seed seed, int night, Store& store)
      : world_(random_at(seed, night, 0).next()), night_(night), store_(store) {}

  core::Seed world() const { return world_; }
  double ground(Point at) const;
  const Plot& plot(int x, int z) const;
  // Every limb that may reach into a box.
  std::vector<const Limb*> limbs_near(Point low, Point high) const;

  // Calls visit(x, z) for each plot that a square about a point overlaps.
  static void for_each_plot(Point centre, double reach, const auto& visit) {
    for (int z = floor_div(centre.z - reach, plot_size); z <= floor_div(centre.z + reach, plot_size); ++z) {
      for (int x = floor_div(centre.x - reach, plot_size); x <= floor_div(centre.x + reach, plot_size); ++x)
        visit(x, z);
    }
  }

 private:
  core::Seed world_;
  int night_;
  Store& store_;
};

}  // namespace bat
