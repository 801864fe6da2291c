#include <gtest/gtest.h>

#include "curveball/rules/rules.h"
#include "support/rig.h"

namespace {

using namespace std::chrono_literals;
using core::Vec2;
using play::Device;
using Pointer = shell::PointerEvent;
namespace keys = shell::keys;

class Playing : public testing::Test {
 protected:
  void start(Device device = Device::mouse) {
    rig.press("start game", device);
    rig.wait(2200ms);
  }
  void move(Vec2 at) { rig.send(Pointer{Pointer::Kind::move, at}); }
  void serve() {
    move(middle);
    rig.wait(500ms);
    rig.point(middle);
  }
  curveball::State state() { return play::from_json<curveball::State>(rig.run_so_far().checkpoints.back().state); }
  // The player's paddle is the last shape drawn.
  Vec2 drawn_paddle() const { return rig.shell.picture().shapes.back().centre; }

  const Vec2 middle{351, 251};
  support::Disk disk;
  support::Rig rig{disk, {&support::game("curveball")}};
};

TEST_F(Playing, APointerMoveShowsInTheNextDrawnFrame) {
  rig.platform.its_display.refresh_rate = 240;
  start();
  for (int frame = 0; frame < 24; ++frame) {
    move(middle);
    rig.wait(1s);
    const float before = drawn_paddle().x;
    move(middle + Vec2(100, 0));
    while (rig.wait(1ms) == 0) continue;
    EXPECT_GT(drawn_paddle().x, before + 1) << "at every phase of a tick";
  }
}

TEST_F(Playing, TheBallIsDrawnSmoothlyAndNoTickLate) {
  rig.platform.its_display.refresh_rate = 240;
  start();
  serve();
  float last_z = rig.shell.picture().spheres.at(0).centre.z;
  for (int frame = 0; frame < 100; ++frame) {
    while (rig.wait(1ms) == 0) continue;
    const float z = rig.shell.picture().spheres.at(0).centre.z;
    ASSERT_NEAR(z - last_z, 2.0 * 30 / 240, 1e-3);
    last_z = z;
  }
  EXPECT_GE(last_z, state().ball->z);
}

TEST_F(Playing, ThePointerIsCapturedOnlyDuringPlayAndReturnsAfterAPause) {
  start();
  move({200, 200});
  EXPECT_TRUE(rig.platform.pointer.captured);
  rig.key(keys::p);
  EXPECT_EQ(rig.platform.pointer, shell::PointerMode{});
  rig.press("resume");
  EXPECT_TRUE(rig.platform.pointer.captured);
  EXPECT_EQ(rig.platform.pointer_moved_to, Vec2(200, 200));
}

TEST_F(Playing, ThePaddleMeetsThePointerAtAnyScaleAndInALetterbox) {
  start();
  for (const shell::Display display : {shell::Display{{1400, 1000}, 2}, {{3840, 2160}, 1.5f}, {{720, 1280}, 2}}) {
    rig.platform.its_display = display;
    rig.send(shell::RedrawEvent{});
    const Vec2 pointer = display.pixels / 2.0f + Vec2(-130, 90);
    move(pointer);
    rig.wait(1s);
    const Vec2 paddle = rig.shell.picture().passes[0].camera.to_pixels({drawn_paddle(), 0});
    EXPECT_LT(glm::distance(paddle, pointer), 0.5f);
  }
}

TEST_F(Playing, LosingFocusPausesSavesFallsSilentAndReleasesKeys) {
  start(Device::keyboard);
  rig.send(shell::KeyEvent{keys::left, true});
  rig.send(shell::FocusEvent{false});
  rig.wait(10s);
  ASSERT_EQ(rig.screen(), "pause");
  const play::Replay paused = rig.run_so_far();
  EXPECT_EQ(disk.files.at(disk.names_with("suspended").at(0)), play::to_text(paused));

  rig.platform.sounds.clear();
  rig.key(keys::down);
  EXPECT_TRUE(rig.platform.sounds.empty());
  rig.send(shell::FocusEvent{true});
  rig.press("resume", Device::keyboard);
  rig.wait(2s);
  EXPECT_LT(rig.run_so_far().ticks - paused.ticks, 60) << "lost time is not caught up";
  EXPECT_EQ(state().player->x, 175.5);
  EXPECT_EQ(state().phase, curveball::Phase::serve) << "the press that resumed must not serve";
}

TEST_F(Playing, TheClickThatBringsFocusBackDoesNotServe) {
  start();
  rig.send(shell::FocusEvent{false});
  rig.send(shell::FocusEvent{true});
  rig.press("resume");
  move(middle);
  rig.wait(2s);
  EXPECT_EQ(state().phase, curveball::Phase::serve);
}

TEST_F(Playing, ALongStallOrALostPadPauses) {
  start();
  const std::int64_t ticks = rig.run_so_far().ticks;
  rig.press("resume");
  rig.now += 5s;
  rig.wait(100ms);
  EXPECT_EQ(rig.screen(), "pause");
  EXPECT_EQ(rig.run_so_far().ticks, ticks);
  rig.press("resume", Device::gamepad);
  rig.send(shell::InterruptionEvent{});
  EXPECT_EQ(rig.screen(), "pause");
}

TEST_F(Playing, NothingIsDrawnWhilePaused) {
  start();
  rig.key(keys::escape);
  rig.wait(1s);
  EXPECT_EQ(rig.wait(10s), 0);
}

TEST_F(Playing, AMouseEarnsASuperCurve) {
  start();
  for (int step = -8; step <= 0; ++step, rig.wait(33ms)) move(middle + Vec2(step, step) * 10.0f);
  rig.point(middle);
  EXPECT_TRUE(rig.shows("Super Curve Bonus!"));
}

TEST_F(Playing, KeysEarnASuperCurve) {
  start(Device::keyboard);
  rig.send(shell::KeyEvent{keys::w});
  rig.send(shell::KeyEvent{keys::right});
  rig.wait(130ms);
  rig.key(keys::space);
  EXPECT_TRUE(rig.shows("Super Curve Bonus!"));
}

TEST_F(Playing, AStickEarnsASuperCurve) {
  start(Device::gamepad);
  rig.send(shell::PadStickEvent{{0.6f, 0.6f}});
  rig.wait(130ms);
  rig.pad(shell::PadButton::a);
  EXPECT_TRUE(rig.shows("Super Curve Bonus!"));
}

TEST_F(Playing, AFingerEarnsASuperCurveAwayFromThePaddleAndServesOnlyAsItLifts) {
  start(Device::touch);
  Vec2 finger(80, 450);
  rig.send(Pointer{Pointer::Kind::down, finger, true});
  for (int step = 0; step < 4; ++step, rig.wait(33ms))
    rig.send(Pointer{Pointer::Kind::move, finger += Vec2(7, -7), true});
  EXPECT_TRUE(rig.shows("score: 0"));
  rig.send(Pointer{Pointer::Kind::up, finger, true});
  rig.wait(50ms);
  EXPECT_TRUE(rig.shows("Super Curve Bonus!"));
}

TEST_F(Playing, ReboundKeysPlayAndAreKept) {
  constexpr shell::Key j = 13;
  rig.press("settings");
  rig.press("change keys");
  rig.press("A");
  rig.key(j);
  support::Rig later(disk, {&support::game("curveball")});
  later.press("start game", Device::keyboard);
  later.wait(2200ms);
  const auto paddle_x = [&later] { return later.shell.picture().shapes.back().centre.x; };
  later.key(keys::a);
  EXPECT_EQ(paddle_x(), 175.5f);
  later.key(j);
  EXPECT_LT(paddle_x(), 175);
}

TEST_F(Playing, TheBallIsRedOnlyWhileDeadAndThePaddleIsSeeThrough) {
  start();
  serve();
  move({0, 499});
  std::vector<bool> red;
  for (int tick = 0; tick < 130; ++tick, rig.wait(shell::Time(1s) / 30)) {
    const auto& spheres = rig.shell.picture().spheres;
    if (!spheres.empty()) red.push_back(spheres[0].colour == scene::rgb(0xff0000));
  }
  EXPECT_EQ(std::count(red.begin(), red.end(), true), 18);
  EXPECT_FALSE(red.back());
  EXPECT_EQ(rig.shell.picture().shapes.back().fill, scene::rgb(0x0000ff, 0.5f));
}

TEST_F(Playing, EachSideShowsOneDotFewerThanItsLives) {
  start();
  const auto dots = [this](std::uint32_t colour) {
    const auto& shapes = rig.shell.picture().shapes;
    return std::count_if(shapes.begin(), shapes.end(),
                         [colour](const auto& shape) { return shape.fill == scene::rgb(colour); });
  };
  EXPECT_EQ(dots(0x0000ff), 4);
  EXPECT_EQ(dots(0xff0000), 2);
}

TEST_F(Playing, TheTrailIsOnUntilSwitchedOff) {
  const auto has_trail = [this] {
    const auto& batches = rig.shell.picture().batches;
    return std::any_of(batches.begin(), batches.end(), [](const auto& batch) { return batch.style.additive; });
  };
  start();
  serve();
  rig.wait(300ms);
  EXPECT_TRUE(has_trail());
  rig.key(keys::p);
  for (const char* label : {"settings", "trail", "back", "resume"}) rig.press(label);
  rig.wait(1s);
  EXPECT_FALSE(has_trail());
}

TEST_F(Playing, ReducedMotionFollowsTheSystemAtFirstAndRemovesFlashes) {
  rig.platform.its_display.prefers_reduced_motion = true;
  rig.wait(1s);
  EXPECT_EQ(rig.wait(1s), 0) << "the bot behind the title stands still";
  start();
  serve();
  EXPECT_LT(rig.shell.picture().shapes.back().extra.y, 0.55f);
  EXPECT_TRUE(rig.shows("score: 100"));
  rig.key(keys::p);
  for (const char* label : {"settings", "reduced motion"}) rig.press(label);
  EXPECT_FALSE(rig.shell.arcade().reduced_motion());
}

TEST_F(Playing, PracticeStartsAtAReachedLevelAndKeepsNoScore) {
  rig.saves("curveball").raise({{{"level", 3}}});
  rig.press("modes");
  for (const char* expected : {"2", "3", "1", "2"}) {
    rig.press("level");
    EXPECT_TRUE(rig.shows(std::string("level ") + expected));
  }
  rig.press("Practice");
  rig.wait(2200ms);
  serve();
  EXPECT_EQ(state().level, 2);
  rig.press("end game");
  rig.press("end game");
  EXPECT_EQ(rig.screen(), "ending");
  EXPECT_TRUE(rig.shows("score: 100"));
  EXPECT_TRUE(rig.saves("curveball").scores().tables.empty());
}

TEST_F(Playing, AKilledRunComesBackPausedHavingLostAtMostFiveSeconds) {
  core::Random random(3);
  for (int round = 0; round < 10; ++round) {
    support::Disk own_disk;
    const auto played = std::chrono::milliseconds(random.between(100, 20'000));
    {
      support::Rig victim(own_disk, {&support::game("curveball")});
      victim.press("start game");
      victim.wait(played);
    }
    support::Rig later(own_disk);
    later.press("continue");
    ASSERT_EQ(later.screen(), "pause");
    EXPECT_GT(later.run_so_far().ticks, (played - 5s) * 30 / 1s);
    later.wait(1s);
    EXPECT_EQ(own_disk.names_with("suspended").size(), 1U);
  }
}

TEST_F(Playing, ANewGameAsksBeforeEndingASuspendedOneAndKeepsItsScore) {
  start();
  serve();
  rig.key(keys::p);
  for (const char* label : {"save and leave", "start game", "cancel", "continue"}) rig.press(label);
  EXPECT_EQ(state().score, 100);
  for (const char* label : {"save and leave", "start game", "new game"}) rig.press(label);
  EXPECT_EQ(state().score, 0);
  EXPECT_EQ(rig.saves("curveball").scores().table("classic").at(0).score, 100);
}

TEST_F(Playing, ReachingALevelIsRememberedButWatchingItIsNot) {
  const play::Run run = support::bot_run(support::game("curveball"), 1, 3000);
  ASSERT_GT(run.standing().stage, 2);
  rig.send(shell::FileEvent{"run.afreplay", play::to_text(run.replay())});
  rig.wait(110s);
  EXPECT_EQ(rig.saves("curveball").profile().mark("level"), 0);
  rig.press("back");

  play::Run nearly = support::bot_run(support::game("curveball"), 1, 0);
  while (play::from_json<curveball::State>(nearly.cabinet().save()).opponent_lives > 0) support::play_by_bot(nearly, 5);
  rig.saves("curveball").suspended().save({"1", std::make_shared<play::Replay>(nearly.replay())});
  rig.wait(100ms);
  for (const char* label : {"continue", "resume"}) rig.press(label);
  rig.wait(2s);
  EXPECT_EQ(support::Rig(disk).saves("curveball").profile().mark("level"), 2);
}

}  // namespace
