#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/random.h"

namespace gems {

constexpr int side = 8;
constexpr int cell_count = side * side;
constexpr int kind_count = 7;

// Row by row from the top left.
using Cell = int;
// A bit for each cell.
using Cells = std::uint64_t;

constexpr Cell cell_at(int column, int row) { return row * side + column; }
constexpr int column_of(Cell cell) { return cell % side; }
constexpr int row_of(Cell cell) { return cell / side; }
constexpr bool on_board(Cell cell) { return cell >= 0 && cell < cell_count; }
constexpr Cells only(Cell cell) { return Cells{1} << cell; }
constexpr bool has(Cells cells, Cell cell) { return (cells & only(cell)) != 0; }

void for_each_cell(Cells cells, const auto& visit) {
  for (; cells != 0; cells &= cells - 1) visit(std::countr_zero(cells));
}

enum class Power { none, row, column, bomb, star };

constexpr std::array<std::string_view, 5> names(Power /*tag*/) { return {"none", "row", "column", "bomb", "star"}; }

// Of a star, or of an empty cell: it matches nothing.
constexpr int no_kind = -1;

struct Gem {
  int kind = no_kind;
  Power power = Power::none;

  void fields(auto& field) {
    field("kind", kind);
    field("power", power);
  }
  bool operator==(const Gem&) const = default;
};

using Board = std::array<Gem, cell_count>;

// The gem at `from` is moved to `to`.
struct Move {
  Cell from = 0;
  Cell to = 0;

  void fields(auto& field) {
    field("from", from);
    field("to", to);
  }
  bool operator==(const Move&) const = default;
};

bool between_neighbours(Move move);

// Runs of three or more of one kind, taken together where they share a gem.
struct Match {
  Cells across = 0;  // The gems in its level runs.
  Cells down = 0;
  int longest = 0;

  Cells cells() const { return across | down; }
};

std::vector<Match> find_matches(const Board& board);

// A swap of a star, or of two special gems, needs no match.
bool is_combination(const Board& board, Move move);
bool is_legal(const Board& board, Move move);
// Each pair of cells once.
std::vector<Move> find_moves(const Board& board);

// New kinds in every cell, with a legal move and no ready match. Special gems keep their powers.
void deal(Board& board, core::Random& random);

// How many cells each gem has fallen to be where it is.
using Drops = std::array<int, cell_count>;

// Removes gems and lets those above fall, which leaves the top of each column empty.
Drops collapse(Board& board, Cells removed);

}  // namespace gems
