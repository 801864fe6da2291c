#include <gtest/gtest.h>

#include "gems/view/jewels.h"
#include "gems/view/layout.h"
#include "gems/view/view.h"
#include "support/gem_boards.h"
#include "support/rig.h"

namespace gems {
namespace {

using namespace std::chrono_literals;
using Pointer = shell::PointerEvent;
using play::Device;

// The share of two silhouettes, together, that only one of them covers.
double difference_in_shape(int a, int b) {
  const auto covers = [](std::span<const Vec2> outline, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
      const Vec2 from = outline[i];
      const Vec2 to = outline[(i + 1) % outline.size()];
      if ((from.y > point.y) != (to.y > point.y) &&
          point.x < glm::mix(from.x, to.x, (point.y - from.y) / (to.y - from.y)))
        inside = !inside;
    }
    return inside;
  };
  double either = 0;
  double one = 0;
  for (int i = 0; i < 10'000; ++i) {
    const Vec2 point = Vec2(i % 100, i / 100) / 100.0f - 0.495f;
    either += covers(outline_of(a), point) || covers(outline_of(b), point) ? 1 : 0;
    one += covers(outline_of(a), point) != covers(outline_of(b), point) ? 1 : 0;
  }
  return one / either;
}

TEST(GemShapes, EveryKindIsToldApartWithoutItsColour) {
  for (int a = no_kind; a < kind_count; ++a) {
    for (int b = a + 1; b < kind_count; ++b) EXPECT_GT(difference_in_shape(a, b), 0.12) << a << " and " << b;
  }
}

TEST(GemSounds, ChimesRiseWithTheCascade) {
  State state = support::gem_game(Mode::classic);
  float last_pitch = 0;
  for (state.cascade = 1; state.cascade < 8; ++state.cascade) {
    scene::Cues cues;
    View().react(state, {{Event::Kind::cleared, 7, 3}}, cues);
    EXPECT_GT(cues.at(0).pitch, last_pitch);
    last_pitch = cues.at(0).pitch;
  }
}

class PlayingGems : public testing::Test {
 protected:
  // Continues a run that was suspended in that state.
  void begin(const State& start, Device device = Device::mouse) {
    play::Replay replay =
        support::bot_run(support::game("gems"), 1, 0, names(Mode{})[static_cast<std::size_t>(start.mode)]).replay();
    replay.checkpoints.back().state = play::to_json(start);
    rig.saves("gems").suspended().save({"1", std::make_shared<play::Replay>(replay)});
    rig.wait(50ms);
    for (const char* label : {"continue", "resume"}) rig.press(label, device);
  }
  State state() { return play::from_json<State>(rig.run_so_far().checkpoints.back().state); }
  static Vec2 pixel(Vec2 point) { return Layout({0, 0, 700, 500}, true).camera.to_pixels({point, 0}); }
  void drag(Cell from, Cell to, bool finger = false) {
    rig.send(Pointer{Pointer::Kind::down, pixel(centre_of(from)), finger});
    rig.send(Pointer{Pointer::Kind::up, pixel(centre_of(to)), finger});
    rig.wait(50ms);
  }
  void expect_three_cleared() {
    rig.wait(200ms);
    EXPECT_TRUE(rig.shows("+3"));
    EXPECT_EQ(state().score, 3);
  }

  // The cursor starts on the last of these.
  const State one_move = support::gem_game(Mode::classic, "///xx.x");
  support::Disk disk;
  support::Rig rig{disk, {&support::game("gems"), 1}};
};

TEST_F(PlayingGems, ClickingAGemAndThenItsNeighbourSwapsThem) {
  begin(one_move);
  EXPECT_TRUE(rig.shows("to beat 450"));
  for (const Cell cell : {60, 27, 26}) rig.point(pixel(centre_of(cell)));
  expect_three_cleared();
}

TEST_F(PlayingGems, AFingerDrags) {
  begin(one_move, Device::touch);
  drag(27, 26, true);
  expect_three_cleared();
}

TEST_F(PlayingGems, KeysSwap) {
  begin(one_move, Device::keyboard);
  for (const shell::Key key : {shell::keys::left, shell::keys::space, shell::keys::right}) rig.key(key);
  expect_three_cleared();
}

TEST_F(PlayingGems, APadSwaps) {
  begin(one_move, Device::gamepad);
  for (const auto button : {shell::PadButton::a, shell::PadButton::left}) rig.pad(button);
  expect_three_cleared();
}

TEST_F(PlayingGems, AGemDroppedOnAFarCellScoresNothingThere) {
  const State start = support::gem_game(Mode::classic, "xx....x");
  begin(start);
  drag(6, 2);
  rig.wait(1s);
  EXPECT_EQ(std::pair(state().board, state().score), std::pair(start.board, std::int64_t{0}));
}

TEST_F(PlayingGems, AFastPlayersNextMoveIsQueued) {
  begin(support::gem_game(Mode::classic, "xx.x///////....x.xx"));
  drag(3, 2);
  drag(60, 61);
  rig.wait(4s);
  EXPECT_GE(state().score, 6);
}

TEST_F(PlayingGems, ThePlayerSeesWhyTheScoreFell) {
  State start = support::gem_game(Mode::classic);
  start.phase = Phase::falling;
  start.score = 150;
  begin(start);
  rig.wait(500ms);
  EXPECT_TRUE(rig.shows("No moves left: \u221250"));
  rig.wait(11s);
  EXPECT_TRUE(rig.shows("Hint after 10 seconds: \u221210"));
  EXPECT_TRUE(rig.shows("score 90"));
}

TEST_F(PlayingGems, ZensHintHasAButton) {
  begin(support::gem_game(Mode::zen, "xx.x"), Device::touch);
  rig.point(pixel(Layout({0, 0, 700, 500}, true).gauge.centre()), true);
  EXPECT_TRUE(state().hint);
}

}  // namespace
}  // namespace gems
