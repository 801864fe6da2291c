#include "towers/rules/maze.h"

namespace towers {

const std::array<Map, 3>& maps() {
  static const std::array<Map, 3> all{{
      {"Open field", {{0, 17}}, {34, 17}, {}},
      {"Two gates", {{0, 8}, {0, 26}}, {34, 17}, {}},
      {"Ruins",
       {{0, 2}},
       {34, 32},
       {{6, 6},
        {6, 8},
        {8, 6},
        {26, 6},
        {28, 6},
        {28, 8},
        {14, 14},
        {19, 14},
        {14, 19},
        {19, 19},
        {6, 26},
        {6, 28},
        {8, 28},
        {26, 28},
        {28, 28},
        {28, 26}}},
  }};
  return all;
}

std::vector<Point> Maze::route(Point from) const {
  std::vector<Point> cells;
  if (!cost(from)) return cells;
  for (std::optional<Point> at = from; at; at = next(*at)) cells.push_back(*at);
  return cells;
}

}  // namespace towers
