#include <gtest/gtest.h>

#include "gems/rules/clearing.h"
#include "support/gem_boards.h"

namespace gems {
namespace {

// Every three cells in a line, one after another.
Cells matched_by_brute_force(const Board& board) {
  Cells cells = 0;
  const auto check = [&](Cell a, Cell b, Cell c) {
    if (board[a].kind == board[b].kind && board[b].kind == board[c].kind) cells |= only(a) | only(b) | only(c);
  };
  for (int line = 0; line < side; ++line) {
    for (int i = 0; i + 2 < side; ++i) {
      check(cell_at(i, line), cell_at(i + 1, line), cell_at(i + 2, line));
      check(cell_at(line, i), cell_at(line, i + 1), cell_at(line, i + 2));
    }
  }
  return cells;
}

// Every pair of cells.
std::vector<Move> moves_by_brute_force(const Board& board) {
  std::vector<Move> moves;
  for (Cell a = 0; a < cell_count; ++a) {
    for (Cell b = a + 1; b < cell_count; ++b) {
      if (std::abs(a % 8 - b % 8) + std::abs(a / 8 - b / 8) != 1) continue;
      Board swapped = board;
      std::swap(swapped[a], swapped[b]);
      if ((matched_by_brute_force(swapped) & (only(a) | only(b))) != 0) moves.push_back({a, b});
    }
  }
  return moves;
}

TEST(GemBoard, MatchesAndMovesAgreeWithBruteForceOnRandomBoards) {
  core::Random random(1);
  int stuck_boards = 0;
  for (int round = 0; round < 3000; ++round) {
    // From two kinds, where all is matched, to many, where often nothing can be.
    Board board;
    for (Gem& gem : board) gem.kind = random.below(2 + round % 14);
    Cells matched = 0;
    for (const Match& match : find_matches(board)) {
      ASSERT_EQ(matched & match.cells(), 0U) << "no gem is in two matches";
      matched |= match.cells();
    }
    ASSERT_EQ(matched, matched_by_brute_force(board));
    ASSERT_EQ(find_moves(board), moves_by_brute_force(board));
    stuck_boards += find_moves(board).empty() ? 1 : 0;
  }
  EXPECT_GT(stuck_boards, 10);
}

TEST(GemBoard, ANewOneAlwaysHasAMoveAndNoMatch) {
  for (core::Seed seed = 0; seed < 3000; ++seed) {
    const Board board = new_game(Mode::classic, seed).board;
    ASSERT_EQ(matched_by_brute_force(board), 0U);
    ASSERT_FALSE(find_moves(board).empty());
  }
}

Clearing after_swap(std::string_view picture, Move move) {
  Board board = support::gem_game(Mode::arcade, picture).board;
  EXPECT_TRUE(is_legal(board, move)) << picture;
  std::swap(board[move.from], board[move.to]);
  return plan_clearing(board, move, true);
}

TEST(GemBoard, LongAndBentMatchesLeaveSpecialGemsWhereThePlayerMoved) {
  struct Case {
    std::string_view picture;
    Move move;
    int gems;
    Power power;
  };
  for (const Case& each : {Case{"xx.x/..x", {10, 2}, 4, Power::row}, Case{"x/x/.x/x", {17, 16}, 4, Power::column},
                           Case{"xx.xx/..x", {10, 2}, 5, Power::star}, Case{"xx.x/..x/..x", {3, 2}, 5, Power::bomb},
                           Case{".x/x.x/.x/.x", {1, 9}, 5, Power::bomb}}) {
    const Clearing clearing = after_swap(each.picture, each.move);
    EXPECT_EQ(std::popcount(clearing.cells), each.gems) << each.picture;
    ASSERT_EQ(clearing.births.size(), 1U) << each.picture;
    EXPECT_EQ(clearing.births[0].gem.power, each.power) << each.picture;
    EXPECT_EQ(clearing.births[0].cell, each.move.to) << each.picture;
  }
}

TEST(GemBoard, SpecialGemsGoOffInAMatchAndSetEachOtherOff) {
  EXPECT_EQ(std::popcount(after_swap("-x.x", {3, 2}).cells), 8);
  EXPECT_EQ(std::popcount(after_swap("|x.x", {3, 2}).cells), 10);
  EXPECT_EQ(std::popcount(after_swap("/.Bx.x", {12, 11}).cells), 10);
  EXPECT_EQ(std::popcount(after_swap("-x.x..|", {3, 2}).cells), 15);
}

TEST(GemBoard, SpecialGemsCombine) {
  const Move move{cell_at(3, 3), cell_at(4, 3)};
  const auto cleared_by = [&move](std::string_view picture) { return std::popcount(after_swap(picture, move).cells); };
  EXPECT_EQ(cleared_by("///...-|"), 15);
  EXPECT_EQ(cleared_by("///...B-"), 39);
  EXPECT_EQ(cleared_by("///...BB"), 25);
  EXPECT_EQ(cleared_by("///...**"), 64);
  EXPECT_EQ(cleared_by("x//.......x/...*x"), 4);
  EXPECT_EQ(cleared_by("x///...*B"), 4 + 9);
}

}  // namespace
}  // namespace gems
