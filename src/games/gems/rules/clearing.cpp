#include "gems/rules/clearing.h"

#include <algorithm>
#include <cstdlib>

namespace gems {
namespace {

Cells cells_where(const auto& condition) {
  Cells cells = 0;
  for (Cell cell = 0; cell < cell_count; ++cell) cells |= condition(cell) ? only(cell) : 0;
  return cells;
}

Cells around(Cell centre, int columns_each_way, int rows_each_way) {
  return cells_where([=](Cell cell) {
    return std::abs(column_of(cell) - column_of(centre)) <= columns_each_way &&
           std::abs(row_of(cell) - row_of(centre)) <= rows_each_way;
  });
}

Cells of_kind(const Board& board, int kind) {
  return cells_where([&](Cell cell) { return board[cell].kind == kind; });
}

// What a star that is hit by another blast takes with it.
Cells commonest_kind(const Board& board) {
  Cells most = 0;
  for (int kind = 0; kind < kind_count; ++kind) {
    if (const Cells cells = of_kind(board, kind); std::popcount(cells) > std::popcount(most)) most = cells;
  }
  return most;
}

Blast blast_of(const Board& board, Cell cell, Power power) {
  if (power == Power::star) return {cell, power, commonest_kind(board)};
  if (power == Power::bomb) return {cell, power, around(cell, 1, 1)};
  return {cell, power, power == Power::row ? around(cell, side, 0) : around(cell, 0, side)};
}

std::vector<Blast> star_combination(const Board& board, Cell star, Cell partner) {
  const Gem gem = board[partner];
  if (gem.power == Power::star) return {{star, Power::star, ~Cells{0}}};
  std::vector<Blast> blasts{{star, Power::star, of_kind(board, gem.kind)}};
  if (gem.power == Power::none) return blasts;
  // Every gem of that kind goes off as the partner would, lines taking turns across and down.
  for_each_cell(blasts.front().reach, [&](Cell cell) {
    const Power line = blasts.size() % 2 == 0 ? Power::row : Power::column;
    blasts.push_back(blast_of(board, cell, gem.power == Power::bomb ? Power::bomb : line));
  });
  return blasts;
}

std::vector<Blast> combination(const Board& board, Move move) {
  const Power a = board[move.to].power;
  const Power b = board[move.from].power;
  if (a == Power::star) return star_combination(board, move.to, move.from);
  if (b == Power::star) return star_combination(board, move.from, move.to);
  if (a == Power::bomb && b == Power::bomb) return {{move.to, Power::bomb, around(move.to, 2, 2)}};
  const int breadth = a == Power::bomb || b == Power::bomb ? 1 : 0;
  return {{move.to, Power::row, around(move.to, side, breadth)},
          {move.to, Power::column, around(move.to, breadth, side)}};
}

// A special gem is born where the player made the match, or else where its arms meet, or else in its middle.
std::optional<Birth> birth_from(const Board& board, const Match& match, std::optional<Move> swapped) {
  const Cells crossings = match.across & match.down;
  if (match.longest < 4 && crossings == 0) return std::nullopt;
  Cells candidates = swapped ? match.cells() & (only(swapped->from) | only(swapped->to)) : 0;
  if (candidates == 0) candidates = crossings != 0 ? crossings : match.cells() & (match.cells() - 1);
  const Cell cell = std::countr_zero(candidates);
  if (match.longest >= 5) return Birth{cell, {no_kind, Power::star}};
  const Power line = match.across != 0 ? Power::row : Power::column;
  return Birth{cell, {board[cell].kind, crossings != 0 ? Power::bomb : line}};
}

}  // namespace

Clearing plan_clearing(const Board& board, std::optional<Move> swapped, bool specials) {
  Clearing clearing;
  Cells spent = 0;  // Special gems that have gone off.
  if (swapped && is_combination(board, *swapped)) {
    clearing.blasts = combination(board, *swapped);
    clearing.cells = spent = only(swapped->from) | only(swapped->to);
    for (const Blast& blast : clearing.blasts) clearing.cells |= blast.reach;
  }
  for (const Match& match : find_matches(board)) {
    clearing.cells |= match.cells();
    const std::optional<Birth> birth = specials ? birth_from(board, match, swapped) : std::nullopt;
    if (birth) clearing.births.push_back(*birth);
  }

  const Cells powered = cells_where([&board](Cell cell) { return board[cell].power != Power::none; });
  while (const Cells lit = clearing.cells & powered & ~spent) {
    const Cell cell = std::countr_zero(lit);
    spent |= only(cell);
    clearing.blasts.push_back(blast_of(board, cell, board[cell].power));
    clearing.cells |= clearing.blasts.back().reach;
  }
  return clearing;
}

Drops carry_out(Board& board, Cells cells, const std::vector<Birth>& births) {
  for (const Birth& birth : births) {
    board[birth.cell] = birth.gem;
    cells &= ~only(birth.cell);
  }
  return collapse(board, cells);
}

}  // namespace gems
