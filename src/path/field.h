#pragma once

#include <optional>
#include <span>

#include "path/grid.h"

namespace path {

enum class Moves { four, eight };

// Distances are whole numbers. This ratio is the square root of two to one part in twenty million.
constexpr int straight_cost = 2378;
constexpr int diagonal_cost = 3363;

// Every cell's distance to the nearest of some destinations, and its next step there.
// Solving again reuses the memory. Questions take the grid that was solved.
class Field {
 public:
  // Destinations that are blocked or off the grid are ignored.
  void solve(const Grid& grid, std::span<const Point> destinations, Moves moves);

  // In the costs above. Nothing for a cell that is blocked or cut off.
  std::optional<std::uint64_t> cost(const Grid& grid, Point from) const;
  // Nothing at a destination, or where there is no route.
  std::optional<Point> next(const Grid& grid, Point from) const;
  // In cells, counted along the route so that it is exact however long. Infinite if there is no route.
  double route_length(const Grid& grid, Point from) const;

 private:
  void search_four(const Grid& grid, std::span<const Point> destinations);
  template <class Cost>
  void search_eight(const Grid& grid, std::span<const Point> destinations, std::vector<Cost>& costs);

  Moves moves_ = Moves::eight;
  // The wide costs are only for grids whose routes could overflow these.
  std::vector<std::uint32_t> costs_;
  std::vector<std::uint64_t> wide_costs_;

  std::array<std::vector<std::uint32_t>, 2> rooms_for_four_;
  std::array<std::vector<std::uint64_t>, 3> rooms_for_eight_;
};

}  // namespace path
