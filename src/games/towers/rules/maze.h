#pragma once

#include <string_view>

#include "path/field.h"

namespace towers {

using path::Point;

constexpr int side = 35;

constexpr bool on_field(Point at) { return at.x >= 0 && at.x < side && at.y >= 0 && at.y < side; }

// A tower, like a rock, covers four cells and is named by its top left one.
inline std::array<Point, 4> footprint(Point at) { return {at, at + Point{1, 0}, at + Point{0, 1}, at + Point{1, 1}}; }
constexpr bool covers(Point corner, Point cell) {
  return cell.x >= corner.x && cell.x <= corner.x + 1 && cell.y >= corner.y && cell.y <= corner.y + 1;
}

struct Map {
  std::string_view name;
  std::vector<Point> entrances;
  Point exit;
  std::vector<Point> rocks;
};

const std::array<Map, 3>& maps();

// The ground as creeps see it: what is open, and the way to the exit from everywhere.
struct Maze {
  path::Grid grid{side, side};
  path::Field field;

  std::optional<std::uint64_t> cost(Point from) const { return field.cost(grid, from); }
  std::optional<Point> next(Point from) const { return field.next(grid, from); }
  // Both ends included; empty if there is none.
  std::vector<Point> route(Point from) const;
};

}  // namespace towers
