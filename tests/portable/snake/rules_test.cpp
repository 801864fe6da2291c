#include "snake/rules/rules.h"

#include <gtest/gtest.h>

#include "snake/bot.h"
#include "support/samples.h"

namespace snake {
namespace {

State moving(std::vector<Cell> body, Direction heading, Cell food = 0) {
  return {.speed = 1, .phase = Phase::moving, .body = std::move(body), .heading = heading, .food = food};
}

State heading_right() { return moving({cell_at(6, 8), cell_at(5, 8), cell_at(4, 8)}, Direction::right); }

// Gives the input, and runs on until the snake has taken its next step.
Events take_step(State& state, Input input = {}) {
  Events events;
  for (; events.empty(); input = {}) step(state, input, events);
  return events;
}

TEST(Snake, TwoTurnsInOneTickMakeAUTurn) {
  State state = heading_right();
  take_step(state, {Direction::up, Direction::left});
  EXPECT_EQ(state.body.front(), cell_at(6, 7));
  take_step(state);
  EXPECT_EQ(state.body.front(), cell_at(5, 7));
  EXPECT_EQ(state.phase, Phase::moving);
}

TEST(Snake, AtMostTwoTurnsWait) {
  State state = heading_right();
  state.ticks_to_step = 5;
  Events events;
  step(state, {Direction::up, Direction::down}, events);
  step(state, {Direction::left, Direction::down}, events);
  EXPECT_EQ(state.turns, (std::vector{Direction::up, Direction::left}));
}

TEST(Snake, ReversingDoesNothing) {
  State pressed = heading_right();
  State untouched = heading_right();
  take_step(pressed, {Direction::left});
  take_step(untouched);
  EXPECT_EQ(play::to_json(pressed), play::to_json(untouched));
}

TEST(Snake, TheCellThatTheTailLeavesIsSafeUnlessItHasJustGrown) {
  for (const bool grows : {false, true}) {
    // Round a square of four cells, with the tail one step behind the way in.
    State state = moving({cell_at(5, 5), cell_at(4, 5), cell_at(4, 6), cell_at(3, 6)}, Direction::right,
                         grows ? cell_at(5, 6) : 0);
    take_step(state, {Direction::down, Direction::left});
    take_step(state);
    EXPECT_EQ(state.phase, grows ? Phase::crashed : Phase::moving);
  }
}

TEST(Snake, ACrashLeavesItAtFullLength) {
  State state = moving({cell_at(19, 3), cell_at(18, 3), cell_at(17, 3)}, Direction::right);
  const std::vector<Cell> before = state.body;
  EXPECT_EQ(take_step(state), Events{Event::crashed});
  EXPECT_EQ(state.body, before);
}

TEST(Snake, WrapsRoundOnlyInThatModeAndObstaclesKill) {
  State state = moving({cell_at(19, 3), cell_at(18, 3), cell_at(17, 3)}, Direction::right, 99);
  state.wraps = true;
  state.obstacles = {cell_at(0, 0)};
  take_step(state);
  EXPECT_EQ(state.body.front(), cell_at(0, 3));
  take_step(state, {Direction::up});
  EXPECT_EQ(take_step(state), Events{Event::crashed});
}

TEST(Snake, WaitsForTheFirstPressAndThenKeepsItsSpeed) {
  for (const auto& [speed, cells] : {std::pair{0, 4}, {1, 5}, {2, 8}}) {
    State state = new_game({.speed = speed}, 1);
    Events events;
    for (int tick = 0; tick < 100; ++tick) step(state, {}, events);
    for (int tick = 0; tick < 40; ++tick) step(state, {Direction::right}, events);
    EXPECT_EQ(state.body.front(), cell_at(6 + cells, 8));
  }
}

class FullBoard : public testing::TestWithParam<int> {};

// Validity, checked at each meal, includes that the new food is on a free cell.
TEST_P(FullBoard, TheBotFillsItAndWinsOnTheLastFood) {
  State state = new_game({.speed = 2, .wraps = GetParam() == 1, .obstacles = GetParam() > 1}, GetParam());
  const std::size_t free_cells = cell_count - 4 * state.obstacles.size();
  Bot bot(0);
  for (Events events; state.phase != Phase::won; events.clear()) {
    step(state, bot.think(state), events);
    ASSERT_NE(state.phase, Phase::crashed) << "at " << state.score();
    if (std::count(events.begin(), events.end(), Event::ate) == 0) continue;
    ASSERT_TRUE(is_valid(state));
    ASSERT_EQ(state.phase == Phase::won, state.body.size() == free_cells);
  }
}

INSTANTIATE_TEST_SUITE_P(Snake, FullBoard, testing::Range(0, 12));

}  // namespace
}  // namespace snake
