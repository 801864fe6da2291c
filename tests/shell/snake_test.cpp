#include <gtest/gtest.h>

#include "snake/bot.h"
#include "snake/view/outlines.h"
#include "snake/view/pen.h"
#include "snake/view/view.h"
#include "support/rig.h"

namespace snake {
namespace {

using namespace std::chrono_literals;
using Pointer = shell::PointerEvent;
using Edge = std::array<int, 4>;  // From one corner to the next.

TEST(Squiggle, TakesShortStepsEndsAtItsEndAndStaysNearItsLine) {
  core::Random random(1);
  float farthest = 0;
  for (core::Seed seed = 0; seed < 2000; ++seed) {
    const Vec2 from{random.uniform(-10, 10), random.uniform(-10, 10)};
    const Vec2 way = scene::heading(random.uniform(0, scene::full_turn));
    const float length = seed % 2 == 0 ? 1 : random.uniform(0, 20);
    scene::DrawList list;
    list.begin({});
    Pen(list, seed, scene::black, 0.1f).line(from, from + way * length);
    ASSERT_LE(static_cast<float>(list.strokes.size()), length / 0.2f * 1.1f + 2);
    Vec2 at = from;
    for (const scene::Stroke& stroke : list.strokes) {
      ASSERT_EQ(Vec2(stroke.from), at);
      ASSERT_LE(glm::distance(stroke.from, stroke.to), 0.2001f);
      at = stroke.to;
      const float strayed = std::abs(glm::dot(at - from, Vec2(-way.y, way.x)));
      ASSERT_LT(strayed, 0.25f);
      farthest = std::max(farthest, strayed);
    }
    ASSERT_EQ(at, from + way * length);
  }
  EXPECT_GT(farthest, 0.1f) << "it should wander";
}

// Reads the edges back from the strokes: a squiggle begins and ends exactly on a corner of the grid.
std::multiset<Edge> edges_drawn(const State& state) {
  scene::DrawList list;
  View().draw(state, state, {.area = {0, 0, 1280, 720}}, list);
  const auto outlines =
      std::find_if(list.batches.begin(), list.batches.end(), [](const auto& batch) { return batch.pass == 1; });
  std::multiset<Edge> edges;
  std::optional<glm::ivec2> start;
  for (const scene::Stroke& stroke : std::span(list.strokes).subspan(outlines->first, outlines->count)) {
    if (!start) start = stroke.from;
    if (glm::fract(stroke.to) != core::Vec3(0)) continue;
    const glm::ivec2 end = stroke.to;
    edges.insert({start->x, start->y, end.x, end.y});
    start.reset();
  }
  return edges;
}

// Every edge whose two sides are not one and the same thing.
std::multiset<Edge> edges_wanted(const State& state) {
  const auto label = [&state](int x, int y) {
    if (x < 0 || y < 0 || x >= columns || y >= rows) return -1000;
    const Cell cell = cell_at(x, y);
    if (const auto part = std::find(state.body.begin(), state.body.end(), cell); part != state.body.end()) {
      return static_cast<int>(part - state.body.begin());
    }
    if (cells_of_tiles(state.obstacles)[cell]) return 1000 + 2 * tile_of(cell);
    return cell == state.food ? -20 : -10;
  };
  const auto parts_from = [&](int x, int y, int other_x, int other_y) {
    return std::abs(label(x, y) - label(other_x, other_y)) > 1;
  };
  std::multiset<Edge> edges;
  for (int y = 0; y <= rows; ++y) {
    for (int x = 0; x <= columns; ++x) {
      if (parts_from(x, y, x, y - 1)) edges.insert({x, y, x + 1, y});
      if (parts_from(x, y, x - 1, y)) edges.insert({x, y, x, y + 1});
    }
  }
  return edges;
}

TEST(Outlines, EachEdgeIsDrawnExactlyOnceOnRandomBoards) {
  core::Random random(2);
  for (int game = 0; game < 6; ++game) {
    State state = new_game({.speed = 2, .wraps = game % 3 == 1, .obstacles = game % 3 == 2}, game);
    Bot bot(0);
    for (Events events; state.phase != Phase::won; events.clear()) {
      step(state, bot.think(state), events);
      if (state.phase != Phase::won && !random.chance(0.0005)) continue;
      ASSERT_EQ(edges_drawn(state), edges_wanted(state)) << "game " << game << " at " << state.score();
    }
  }
}

TEST(Outlines, FoodInACornerBesideTheSnakeOnTheBorderSharesItsEdges) {
  const State state{.body = {cell_at(1, 0), cell_at(2, 0), cell_at(2, 1), cell_at(1, 1), cell_at(0, 1)},
                    .food = cell_at(0, 0)};
  EXPECT_EQ(edges_drawn(state), edges_wanted(state));
}

class PlayingSnake : public testing::Test {
 protected:
  void start(play::Device device) { rig.press("start game", device); }
  State state() { return play::from_json<State>(rig.run_so_far().checkpoints.back().state); }
  core::Vec3 first_wiggle() const { return rig.shell.picture().strokes.at(0).to; }
  // Up and then left, from the start.
  void expect_u_turn() {
    rig.wait(250ms);
    const State now = state();
    EXPECT_EQ(now.heading, Direction::left);
    EXPECT_LT(row_of(now.body.front()), 8);
    EXPECT_EQ(now.phase, Phase::moving);
  }

  support::Disk disk;
  support::Rig rig{disk, {&support::game("snake"), 1}};
};

TEST_F(PlayingSnake, KeysPressedWithinOneTickBothCount) {
  start(play::Device::keyboard);
  for (const shell::Key key : {shell::keys::left, shell::keys::up, shell::keys::left}) {
    for (const bool down : {true, false}) rig.send(shell::KeyEvent{key, down});
  }
  expect_u_turn();
}

TEST_F(PlayingSnake, AStickSteers) {
  start(play::Device::gamepad);
  for (const Vec2 tilt : {Vec2(0, -1), Vec2(-0.7f, -0.7f), Vec2(-1, 0)}) rig.send(shell::PadStickEvent{tilt});
  expect_u_turn();
}

TEST_F(PlayingSnake, OneFingerSwipesTwiceWithoutLifting) {
  start(play::Device::touch);
  rig.send(Pointer{Pointer::Kind::down, {500, 400}, true});
  for (const Vec2 at : {Vec2(500, 350), Vec2(450, 350)}) {
    rig.send(Pointer{Pointer::Kind::move, at, true});
    rig.wait(40ms);
  }
  expect_u_turn();
}

TEST_F(PlayingSnake, AMouseClicksOnTheSideToTurnTo) {
  start(play::Device::mouse);
  rig.point({320, 20});
  rig.point({20, 250});
  expect_u_turn();
}

TEST_F(PlayingSnake, LinesAreRedrawnSeveralTimesASecondUnlessMotionIsReduced) {
  start(play::Device::keyboard);
  const auto redrawings_in_a_second = [this] {
    int count = 0;
    for (int frame = 0; frame < 50; ++frame) {
      const core::Vec3 before = first_wiggle();
      rig.wait(20ms);
      count += first_wiggle() != before ? 1 : 0;
    }
    return count;
  };
  EXPECT_NEAR(redrawings_in_a_second(), 6.5, 1);
  rig.platform.its_display.prefers_reduced_motion = true;
  rig.wait(50ms);
  EXPECT_EQ(redrawings_in_a_second(), 0);
}

TEST_F(PlayingSnake, SixtyThreeIsTheScoreToBeatUntilThePlayerHas) {
  for (const auto& [score, shown] : {std::pair{63, "to beat 63"}, {64, "best 64"}}) {
    const auto replay = std::make_shared<play::Replay>(support::bot_run(support::game("snake"), 1, score).replay());
    rig.saves("snake").finish({"1", replay}, {.score = score}, "Tester", "2027-01-15");
    rig.wait(50ms);
    EXPECT_TRUE(support::Rig(disk).shows(shown));
    support::Rig later(disk, {&support::game("snake")});
    later.press("start game");
    EXPECT_TRUE(later.shows(shown));
    later.key(shell::keys::up);
    later.wait(5s);
  }
}

}  // namespace
}  // namespace snake
