#pragma once

#include <algorithm>

#include "core/random.h"
#include "path/field.h"

namespace support {

// A 35 x 35 field after a player has dragged out some walls of 2 x 2 towers, leaving a route from side to side.
inline path::Grid random_tower_maze(core::Random& random) {
  path::Grid grid(35, 35);
  for (int i = 0; i < 35 * 35; ++i) grid.set_open({i % 35, i / 35}, true);
  path::Field field;
  for (int walls = random.between(4, 30); walls > 0; --walls) {
    const path::Point along = random.chance(0.7) ? path::Point{0, 2} : path::Point{2, 0};
    path::Point at{random.below(34), random.below(34)};
    for (int towers = random.between(1, 14); towers > 0; --towers, at = at + along) {
      const std::array cells{at, at + path::Point{1, 0}, at + path::Point{0, 1}, at + path::Point{1, 1}};
      if (!std::all_of(cells.begin(), cells.end(), [&grid](path::Point cell) { return grid.is_open(cell); })) continue;
      for (const path::Point cell : cells) grid.set_open(cell, false);
      field.solve(grid, std::array{path::Point{34, 17}}, path::Moves::eight);
      for (const path::Point cell : cells) grid.set_open(cell, !field.cost(grid, {0, 17}));
    }
  }
  return grid;
}

}  // namespace support
