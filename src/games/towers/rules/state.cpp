#include "towers/rules/state.h"

#include <algorithm>

namespace towers {

Point Creep::position() const {
  const int length = leg_length();
  const auto along = [&](int start, int end) {
    return start * units_per_cell + units_per_cell / 2 + (end - start) * units_per_cell * progress / length;
  };
  return {along(from.x, to.x), along(from.y, to.y)};
}

const Tower* State::tower_on(Point cell) const {
  const auto found =
      std::find_if(towers.begin(), towers.end(), [cell](const Tower& tower) { return covers(tower.at, cell); });
  return found == towers.end() ? nullptr : &*found;
}

const Maze& State::maze() const {
  if (solved_maze) return *solved_maze;
  auto maze = std::make_shared<Maze>();
  for (int i = 0; i < side * side; ++i) {
    const Point cell{i % side, i / side};
    maze->grid.set_open(cell, !sandbox || !sandbox->has_wall(cell));
  }
  const auto block = [&maze](Point corner) {
    for (const Point cell : footprint(corner)) maze->grid.set_open(cell, false);
  };
  if (!sandbox) std::for_each(layout().rocks.begin(), layout().rocks.end(), block);
  for (const Tower& tower : towers) block(tower.at);
  maze->field.solve(maze->grid, std::array{exit()},
                    sandbox && sandbox->four_moves ? path::Moves::four : path::Moves::eight);
  solved_maze = std::move(maze);
  return *solved_maze;
}

}  // namespace towers
