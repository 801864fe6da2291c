#include "gems/rules/rules.h"

#include <gtest/gtest.h>

#include "gems/bot.h"
#include "support/gem_boards.h"
#include "support/samples.h"

namespace gems {
namespace {

using Kind = Event::Kind;
using support::gem_game;

Events run(State& state, int ticks, Input input = {}) {
  Events events;
  for (; ticks > 0; --ticks, input = {}) step(state, input, events);
  return events;
}

std::vector<std::int64_t> amounts(const Events& events, Kind kind) {
  std::vector<std::int64_t> found;
  for (const Event& event : events) {
    if (event.kind == kind) found.push_back(event.amount);
  }
  return found;
}

using Amounts = std::vector<std::int64_t>;

TEST(Gems, TheTestBoardHasNoMatchAndNoMove) {
  EXPECT_TRUE(find_matches(gem_game(Mode::classic).board).empty());
  EXPECT_TRUE(find_moves(gem_game(Mode::classic).board).empty());
}

TEST(Gems, BothArmsOfAnLClearTogetherAndTheCornerCountsOnce) {
  State state = gem_game(Mode::classic, "xx.x/..x/..x");
  EXPECT_EQ(amounts(run(state, swap_ticks + 1, {3, 2}), Kind::cleared), Amounts{5});
  EXPECT_TRUE(state.births.empty()) << "Classic has no special gems";
}

TEST(Gems, TheGemThatMatchesNothingStaysWhereItWasMoved) {
  State state = gem_game(Mode::classic, "xx.x");
  const Gem other = state.board[2];
  run(state, swap_ticks + clear_ticks + 1, {3, 2});
  EXPECT_EQ(state.phase, Phase::falling);
  EXPECT_EQ(state.board[3], other);
}

TEST(Gems, ASwapThatMatchesNothingSlidesBackAndIsNeverInASave) {
  State state = gem_game(Mode::arcade, "xx.x");
  const Board before = state.board;
  Events events = run(state, 1, {20, 21});
  for (; state.phase == Phase::swapping; step(state, {}, events)) {
    ASSERT_EQ(play::from_json<State>(play::to_json(state)).board, before);
  }
  EXPECT_EQ(amounts(events, Kind::slid_back).size(), 1U);
  EXPECT_EQ(std::tuple(state.board, state.score, state.moves_left), std::tuple(before, 0, moves_per_level));
}

TEST(Gems, OnlyNeighboursSwap) {
  for (const Input input : {Input{5, 2}, Input{11, 2}, Input{7, 8}, Input{2, -6}}) {
    State state = gem_game(Mode::classic, "xx...x/...x");
    EXPECT_TRUE(run(state, 60, input).empty());
  }
}

TEST(Gems, EachStepOfACascadeRaisesTheMultiplier) {
  State state = new_game(Mode::classic, 3);
  Bot bot(1);
  std::int64_t longest = 0;
  for (std::int64_t multiplier = 0; !state.finished;) {
    const std::int64_t before = state.score;
    for (const Event& event : run(state, 1, bot.think(state))) {
      if (event.kind == Kind::swapped) multiplier = 0;
      if (event.kind != Kind::cleared) continue;
      ASSERT_EQ(state.score - before, std::popcount(event.cells) * ++multiplier);
      longest = std::max(longest, multiplier);
    }
  }
  EXPECT_GE(longest, 3);
}

TEST(Gems, MovesMadeWhileGemsAreInMotionAreAllPlayedInOrder) {
  core::Random random(4);
  State state = new_game(Mode::zen, 4);
  std::vector<Cells> made;
  std::vector<Cells> played;
  for (int tick = 0; tick < 20'000; ++tick) {
    Input input;
    if (tick % 600 < 40 && tick < 19'000 && random.chance(0.3)) {
      input.from = cell_at(random.below(7), random.below(7));
      input.to = input.from + (random.chance(0.5) ? 1 : side);
      made.push_back(only(input.from) | only(input.to));
    }
    for (const Event& event : run(state, 1, input)) {
      if (event.kind == Kind::swapped) played.push_back(event.cells);
    }
    ASSERT_TRUE(is_valid(state)) << "one gem in every cell";
  }
  EXPECT_EQ(played, made);
}

State about_to_be_stuck(Mode mode, std::int64_t score) {
  State state = gem_game(mode);
  state.phase = Phase::falling;
  state.score = score;
  return state;
}

TEST(Gems, ABoardWithNoMoveCostsFiftyOnceAndIsDealtAnew) {
  for (const auto& [mode, score, cost] :
       {std::tuple{Mode::classic, 120, 50}, {Mode::classic, 20, 20}, {Mode::zen, 120, 0}}) {
    State state = about_to_be_stuck(mode, score);
    EXPECT_EQ(amounts(run(state, 300), Kind::stuck), Amounts{cost});
    EXPECT_EQ(state.score, score - cost);
    EXPECT_EQ(state.phase, Phase::waiting);
    EXPECT_FALSE(find_moves(state.board).empty());
  }
}

TEST(Gems, TenSecondsWithoutALegalMoveBringAHintForATenthOnceEachWait) {
  State state = gem_game(Mode::classic, "xx.x////xx.x");
  state.score = 200;
  run(state, 300);
  EXPECT_TRUE(amounts(run(state, 299, {20, 21}), Kind::hinted).empty());
  EXPECT_EQ(amounts(run(state, 1), Kind::hinted), Amounts{20}) << "a swap that slides back does not stop the wait";
  EXPECT_TRUE(is_legal(state.board, state.hint.value()));
  EXPECT_TRUE(run(state, 1500).empty());
  EXPECT_EQ(state.score, 180);

  run(state, 30, {3, 2});
  EXPECT_FALSE(state.hint);
  EXPECT_EQ(amounts(run(state, 900), Kind::hinted).size(), 1U);
}

TEST(Gems, ClassicLastsThreeMinutesAndLetsTheLastMoveFinish) {
  State state = gem_game(Mode::classic, "xx.x");
  run(state, 180 * 60 - 1);
  State hurried = state;
  EXPECT_FALSE(state.finished);
  run(state, 1);
  EXPECT_TRUE(state.finished);

  run(hurried, 600, {3, 2});
  EXPECT_TRUE(hurried.finished);
  EXPECT_GE(hurried.score, 3);
}

TEST(Gems, ZenHasNoClockAndHintsOnlyOnRequestForNothing) {
  State state = gem_game(Mode::zen, "xx.x");
  state.score = 200;
  EXPECT_TRUE(run(state, 20'000).empty());
  run(state, 1, {.wants_hint = true});
  EXPECT_TRUE(state.hint);
  EXPECT_EQ(state.score, 200);
}

TEST(Gems, ArcadeGoesOnAtItsTargetAndEndsWithoutMoves) {
  for (const bool reaches : {true, false}) {
    State state = gem_game(Mode::arcade, "xx.x");
    state.level = 99;
    state.moves_left = reaches ? 4 : 1;
    state.progress = reaches ? target_of(99).amount - 3 : 0;
    EXPECT_EQ(amounts(run(state, 500, {3, 2}), Kind::level_won), reaches ? Amounts{15} : Amounts{});
    EXPECT_EQ(state.level, reaches ? 100 : 99);
    EXPECT_EQ(state.finished, !reaches);
  }
}

TEST(Gems, ArcadesEarlyLevelsAreEasyAndItEndsEvenForTheBot) {
  for (core::Seed seed = 0; seed < 5; ++seed) {
    const play::Standing ending = support::bot_run(support::game("gems"), seed, 200'000, "arcade").standing();
    EXPECT_TRUE(ending.finished);
    EXPECT_GE(ending.stage, 4);
  }
}

}  // namespace
}  // namespace gems
