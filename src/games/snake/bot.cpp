#include "snake/bot.h"

#include <algorithm>

namespace snake {

// Each free tile starts as a clockwise loop of four cells. Two loops side by side become one when their facing sides
// are swapped for a pair of crossings, and that is done until one loop is left.
void Bot::plan_circuit(const State& state) {
  const CellSet blocked = cells_of_tiles(state.obstacles);
  std::array<Cell, cell_count> next{};
  std::array<Cell, cell_count> loop{};  // Of each tile.
  std::vector<Cell> tiles;
  for (Cell tile = 0; tile < cell_count; ++tile) {
    if (tile != tile_of(tile) || blocked[tile]) continue;
    const auto [top_left, top_right, bottom_left, bottom_right] = cells_of_tile(tile);
    next[top_left] = top_right;
    next[top_right] = bottom_right;
    next[bottom_right] = bottom_left;
    next[bottom_left] = top_left;
    loop[tile] = tile + 1;
    tiles.push_back(tile);
  }
  const auto join = [&](Cell a, Cell b, Cell leaving_a, Cell leaving_b) {
    if (blocked[b] || loop[a] == loop[b]) return;
    std::swap(next[leaving_a], next[leaving_b]);
    std::replace(loop.begin(), loop.end(), Cell{loop[b]}, Cell{loop[a]});
  };
  // Rows first: the snake starts along one, and so lies in the circuit's order.
  for (const Cell tile : tiles) {
    if (column_of(tile) + 2 < columns) join(tile, tile + 2, tile + 1, tile + 2 + columns);
  }
  for (const Cell tile : tiles) {
    if (row_of(tile) + 2 < rows) join(tile, tile + 2 * columns, tile + columns + 1, tile + 2 * columns);
  }

  length_ = static_cast<int>(tiles.size()) * 4;
  place_.fill(-1);
  Cell cell = tiles.front();
  for (int place = 0; place < length_; ++place, cell = next[cell]) place_[cell] = place;
}

Input Bot::think(const State& state) {
  if (state.ticks_to_step > 1 || !state.food) return {};
  if (length_ == 0) plan_circuit(state);
  const Cell head = state.body.front();
  // The body lies in order behind the head, so every cell up to the tail is free. Cells that are skipped stay empty
  // until the tail has passed, and on a crowded board that wastes more laps than it saves.
  const bool roomy = static_cast<int>(state.body.size()) < length_ / 2;
  const int farthest =
      roomy ? std::min(steps_between(head, *state.food), steps_between(head, state.body.back()) - 4) : 1;

  Direction best = state.heading;
  int best_gain = 0;
  for (const Direction way : directions) {
    const std::optional<Cell> cell = neighbour(head, way, state.wraps);
    const int gain = cell && place_[*cell] >= 0 ? steps_between(head, *cell) : 0;
    if (gain <= best_gain || gain > std::max(farthest, 1)) continue;
    best = way;
    best_gain = gain;
  }
  return {best != state.heading || state.phase == Phase::ready ? best : Direction::none};
}

}  // namespace snake
