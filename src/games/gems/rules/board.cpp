#include "gems/rules/board.h"

#include <algorithm>
#include <cstdlib>

namespace gems {
namespace {

constexpr int shortest_match = 3;

// How many gems of that kind follow a cell, going one way.
int run_beyond(const Board& board, Cell cell, int kind, int across, int down) {
  int length = 0;
  for (int column = column_of(cell) + across, row = row_of(cell) + down;
       column >= 0 && column < side && row >= 0 && row < side && board[cell_at(column, row)].kind == kind;
       column += across, row += down) {
    ++length;
  }
  return length;
}

bool is_in_match(const Board& board, Cell cell) {
  const int kind = board[cell].kind;
  const auto run = [&](int across, int down) {
    return 1 + run_beyond(board, cell, kind, across, down) + run_beyond(board, cell, kind, -across, -down);
  };
  return kind != no_kind && (run(1, 0) >= shortest_match || run(0, 1) >= shortest_match);
}

void add_run(std::vector<Match>& matches, Match run) {
  std::erase_if(matches, [&run](const Match& other) {
    if ((other.cells() & run.cells()) == 0) return false;
    run = {run.across | other.across, run.down | other.down, std::max(run.longest, other.longest)};
    return true;
  });
  matches.push_back(run);
}

}  // namespace

bool between_neighbours(Move move) {
  return on_board(move.from) && on_board(move.to) &&
         std::abs(column_of(move.from) - column_of(move.to)) + std::abs(row_of(move.from) - row_of(move.to)) == 1;
}

std::vector<Match> find_matches(const Board& board) {
  std::vector<Match> matches;
  for (Cell cell = 0; cell < cell_count; ++cell) {
    const int kind = board[cell].kind;
    for (const int down : {0, 1}) {
      const bool begins_run = kind != no_kind && run_beyond(board, cell, kind, down - 1, -down) == 0;
      const int length = begins_run ? 1 + run_beyond(board, cell, kind, 1 - down, down) : 0;
      if (length < shortest_match) continue;
      Match run{.longest = length};
      for (int i = 0; i < length; ++i) (down == 1 ? run.down : run.across) |= only(cell + i * cell_at(1 - down, down));
      add_run(matches, run);
    }
  }
  return matches;
}

bool is_combination(const Board& board, Move move) {
  const Power a = board[move.from].power;
  const Power b = board[move.to].power;
  return a == Power::star || b == Power::star || (a != Power::none && b != Power::none);
}

bool is_legal(const Board& board, Move move) {
  if (!between_neighbours(move)) return false;
  Board swapped = board;
  std::swap(swapped[move.from], swapped[move.to]);
  return is_combination(board, move) || is_in_match(swapped, move.from) || is_in_match(swapped, move.to);
}

std::vector<Move> find_moves(const Board& board) {
  std::vector<Move> moves;
  for (Cell cell = 0; cell < cell_count; ++cell) {
    for (const Move move : {Move{cell, cell + 1}, Move{cell, cell + side}}) {
      if (is_legal(board, move)) moves.push_back(move);
    }
  }
  return moves;
}

void deal(Board& board, core::Random& random) {
  do {
    for (Gem& gem : board) gem.kind = no_kind;
    for (Cell cell = 0; cell < cell_count; ++cell) {
      if (board[cell].power == Power::star) continue;
      do {
        board[cell].kind = random.below(kind_count);
      } while (is_in_match(board, cell));
    }
  } while (find_moves(board).empty());
}

Drops collapse(Board& board, Cells removed) {
  Drops drops{};
  for (int column = 0; column < side; ++column) {
    int gap = 0;
    for (int row = side - 1; row >= 0; --row) {
      if (has(removed, cell_at(column, row))) {
        ++gap;
        continue;
      }
      board[cell_at(column, row + gap)] = board[cell_at(column, row)];
      drops[cell_at(column, row + gap)] = gap;
    }
    for (int row = 0; row < gap; ++row) {
      board[cell_at(column, row)] = {};
      drops[cell_at(column, row)] = gap;
    }
  }
  return drops;
}

}  // namespace gems
