#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string_view>
#include <vector>

namespace snake {

// Both even, so that one closed path can visit every cell.
constexpr int columns = 20;
constexpr int rows = 16;
constexpr int cell_count = columns * rows;

// Row by row from the top left.
using Cell = int;
using CellSet = std::bitset<cell_count>;

constexpr Cell cell_at(int column, int row) { return row * columns + column; }
constexpr int column_of(Cell cell) { return cell % columns; }
constexpr int row_of(Cell cell) { return cell / columns; }

enum class Direction { none, up, down, left, right };

constexpr std::array<std::string_view, 5> names(Direction /*tag*/) { return {"none", "up", "down", "left", "right"}; }
inline constexpr std::array directions{Direction::up, Direction::down, Direction::left, Direction::right};

constexpr int across(Direction way) { return (way == Direction::right ? 1 : 0) - (way == Direction::left ? 1 : 0); }
constexpr int downwards(Direction way) { return (way == Direction::down ? 1 : 0) - (way == Direction::up ? 1 : 0); }
constexpr bool at_right_angles(Direction a, Direction b) {
  return across(a) * downwards(b) != downwards(a) * across(b);
}

// Nothing past the border, unless the board wraps round.
constexpr std::optional<Cell> neighbour(Cell cell, Direction way, bool wraps) {
  const int column = column_of(cell) + across(way);
  const int row = row_of(cell) + downwards(way);
  if (!wraps && (column < 0 || column >= columns || row < 0 || row >= rows)) return std::nullopt;
  return cell_at((column + columns) % columns, (row + rows) % rows);
}

// An obstacle fills a tile: a square of four cells on even coordinates, named by its top left cell. While the free
// tiles are all joined, a path round a tree of them visits every free cell, so the board can still be filled.
constexpr Cell tile_of(Cell cell) { return cell_at(column_of(cell) / 2 * 2, row_of(cell) / 2 * 2); }
constexpr std::array<Cell, 4> cells_of_tile(Cell tile) { return {tile, tile + 1, tile + columns, tile + columns + 1}; }

inline CellSet cells_of_tiles(const std::vector<Cell>& tiles) {
  CellSet cells;
  for (const Cell tile : tiles) {
    for (const Cell cell : cells_of_tile(tile)) cells[cell] = true;
  }
  return cells;
}

}  // namespace snake
