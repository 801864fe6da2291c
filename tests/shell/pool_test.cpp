#include <gtest/gtest.h>

#include "pool/view/announcer.h"
#include "pool/view/scoreboard.h"
#include "pool/view/view.h"
#include "support/rig.h"

namespace pool {
namespace {

using namespace std::chrono_literals;
using Pointer = shell::PointerEvent;
using play::Device;
namespace keys = shell::keys;

TEST(PoolView, DrawnRotationFollowsTheRealSpinThroughACushionAndStaysOrthonormal) {
  State state = new_game({.mode = Mode::practice}, 1);
  View view;
  scene::Cues cues;
  Input input{.command = Command::shoot, .aim = 20'000, .speed = 900, .x = 300, .y = -300};
  for (int tick = 0; tick < 150; ++tick, input = {}) {
    const scene::Transform before = view.axes_of(0);
    Events events;
    step(state, input, events);
    view.react(state, events, cues);
    const scene::Transform& after = view.axes_of(0);
    ASSERT_NEAR(glm::dot(glm::cross(after.x, after.y), after.z), 1, 1e-5);
    if (tick == 0 || !events.empty()) continue;
    const scene::Vec3 spin = state.timeline().ball_at(0, (state.ticks - 0.5) / ticks_per_second).spin;
    const scene::Transform expected = before.turned(spin, glm::length(spin) / ticks_per_second);
    ASSERT_LT(glm::distance(after.x, expected.x), 0.01f) << tick;
  }
  EXPECT_GE(cues.size(), 2U) << "the tip, and a cushion";
}

class PlayingPool : public testing::Test {
 protected:
  State state() {
    auto now = play::from_json<State>(rig.run_so_far().checkpoints.back().state);
    rig.press("resume");
    rig.wait(800ms);
    return now;
  }
  scene::Vec2 on_table(Vec2 at) const { return layout.table_camera(false, {}, 0).to_pixels(lifted(at, 0)); }
  scene::Vec2 on_page(scene::Vec2 at) const { return layout.page.to_pixels({at, 0}); }
  void drag(scene::Vec2 from, scene::Vec2 to, bool finger = false) {
    rig.send(Pointer{Pointer::Kind::down, from, finger});
    rig.wait(50ms);
    rig.send(Pointer{Pointer::Kind::up, to, finger});
    rig.wait(50ms);
  }
  void press_words(std::string_view words) {
    for (const scene::Label& label : rig.shell.picture().labels) {
      if (label.text == words) return rig.point(on_page(label.at));
    }
    ADD_FAILURE() << words << " is not shown";
  }

  const Layout layout{{0, 0, 700, 500}, true};
  support::Disk disk;
  support::Rig rig{disk, {&support::game("pool"), 1}};
};

TEST_F(PlayingPool, AFingerPlacesAimsSetsSpinAndShoots) {
  rig.press("start game", Device::touch);
  EXPECT_TRUE(rig.shows("Your break: drag to aim"));
  drag(on_table({0.635, 0.585}), on_table({0.3, 1.5}), true);
  drag(on_table({0.9, 1.5}), on_table({0.3, 2}), true);
  drag(on_page(tip_ball_of(layout.tip).centre()), on_page(tip_ball_of(layout.tip).centre() + scene::Vec2(0, 9.5f)),
       true);
  drag(on_page(layout.power.centre() - scene::Vec2(0, 30)), on_page(layout.power.centre()), true);
  const Played shot = state().shot.value();
  EXPECT_NEAR(shot.start[0].y, billiards::head_string, 0.001) << "it stops at the line";
  EXPECT_NEAR(shot.aim, 1.5708, 0.01);
  EXPECT_NEAR(shot.tip_y, -0.5, 0.01);
}

TEST_F(PlayingPool, AClickOnThePowerDoesNotShoot) {
  rig.press("start game");
  drag(on_page(layout.power.centre()), on_page(layout.power.centre() + scene::Vec2(1, 2)));
  EXPECT_FALSE(state().shot.has_value());
}

TEST_F(PlayingPool, APullThatEndsWhereItBeganShoots) {
  rig.press("start game");
  for (const auto& [kind, below] :
       {std::pair{Pointer::Kind::down, 0}, {Pointer::Kind::move, 40}, {Pointer::Kind::up, 0}}) {
    rig.send(Pointer{kind, on_page(layout.power.centre() + scene::Vec2(0, below))});
    rig.wait(50ms);
  }
  EXPECT_TRUE(state().shot.has_value());
}

TEST_F(PlayingPool, APadAloneRaisesTheCueAndShoots) {
  using shell::PadButton;
  rig.press("start game", Device::gamepad);
  for (const PadButton button :
       {PadButton::x, PadButton::left, PadButton::a, PadButton::up, PadButton::x, PadButton::a})
    rig.pad(button);
  EXPECT_GT(state().shot.value().elevation, 0);
}

TEST_F(PlayingPool, KeysPlayAMatchInWhichTheScreenAlwaysSaysWhatItWaitsFor) {
  rig.press("start game", Device::keyboard);
  bool computer_played = false;
  for (int i = 0; i < 3000 && rig.saves("pool").scores().recent.empty(); ++i) {
    rig.key(keys::space);
    rig.wait(450ms);
    computer_played = computer_played || rig.shows("Regular played.");
    ASSERT_TRUE(rig.shows("Your ") || rig.shows(" played.") || rig.shows(" is thinking.") ||
                rig.shows(" must choose.") || rig.shows(" won the "));
  }
  EXPECT_TRUE(computer_played);
  EXPECT_TRUE(rig.shows("Regular won the match."));
}

TEST(PoolStance, TheCallsGoRoundTheLegalBallsAndASafety) {
  State state = new_game({}, 1);
  state.rack.is_break = false;
  state.rack.in_hand = InHand::no;
  state.rack.players[0].group = Group::solids;
  Stance stance;
  const Layout layout({0, 0, 700, 500}, true);
  const auto call_button = [&] { return stance.widgets(state, layout).at(3); };
  for (int press = 0; press < 8 && call_button().label != "call: safety"; ++press) call_button().press();
  EXPECT_EQ(call_button().label, "call: safety");
  EXPECT_EQ(stance.stroke(state).ball, 0);
  call_button().press();
  EXPECT_EQ(stance.stroke(state).ball, 1);
}

TEST(PoolStance, TheViewStaysBehindTheCueForTheSecondPersonButNotForTheComputer) {
  for (const Mode mode : {Mode::two_players, Mode::computer}) {
    State state = new_game({.mode = mode}, 1);
    state.rack.turn = 1;
    Events events;
    step(state, {.command = Command::shoot}, events);
    Stance stance;
    stance.behind_cue = true;
    EXPECT_EQ(stance.camera(state, Layout({0, 0, 700, 500}, true)).eye.z < 1, mode == Mode::two_players);
  }
}

TEST(PoolStance, AChoiceShowsTheKeysWhichOptionTheyWouldTake) {
  State state = new_game({}, 1);
  state.phase = Phase::deciding;
  state.rack.foul = Foul::weak_break;
  Stance stance;
  stance.read({.area = {0, 0, 700, 500}, .device = Device::keyboard}, state);
  EXPECT_EQ(stance.widgets(state, Layout({0, 0, 700, 500}, true)).at(stance.focus.value()).label, "play on");
}

TEST(PoolStance, ABallHeldAgainstTheHeadStringComesBackAtOnce) {
  const State state = new_game({}, 1);
  Stance stance;
  const auto push = [&](float way) { return stance.read({.area = {0, 0, 700, 500}, .stick = {way, 0}}, state); };
  push(0);
  stance.carrying = 0;
  stance.carried_to = state.rack.balls[0].at();
  for (int tick = 0; tick < 200; ++tick) push(1);
  EXPECT_LT(place_of(push(-1)).y, billiards::head_string - 0.01);
}

TEST(PoolScoreboard, YourFoulIsStillShownWhileTheComputerShoots) {
  State state = new_game({}, 1);
  state.rack.turn = 1;
  state.rack.foul = Foul::scratch;
  Events events;
  step(state, {.command = Command::shoot}, events);
  EXPECT_EQ(announcement(state, {}, {}), "Your foul: the cue ball dropped. Regular played.");
}

TEST(PoolView, TheCalledBallIsRinged) {
  State state = new_game({}, 1);
  state.rack.is_break = false;
  const play::Controls controls{.area = {0, 0, 700, 500}};
  View view;
  view.read(controls, state);
  scene::DrawList list;
  view.draw(state, state, {.area = controls.area, .live = &controls}, list);
  EXPECT_TRUE(std::any_of(list.shapes.begin(), list.shapes.end(), [](const scene::Shape& ring) {
    return ring.outline == theme().accent && ring.half_size.x == ball_radius * 1.5f;
  }));
}

TEST_F(PlayingPool, ThePromptSaysWhatTheKeysDoJustNow) {
  rig.press("start game", Device::keyboard);
  EXPECT_TRUE(rig.shows("left and right aim"));
  rig.key(keys::x);
  EXPECT_TRUE(rig.shows("to aim again."));
  for (const shell::Key key : {keys::left, keys::space}) rig.key(key);
  EXPECT_TRUE(rig.shows("set it, then press"));
}

TEST_F(PlayingPool, TwoKeysTakeTheNextBallInPractice) {
  for (const char* label : {"modes", "Practice"}) rig.press(label, Device::keyboard);
  for (const shell::Key key : {keys::x, keys::right, keys::space, keys::x, keys::space}) rig.key(key);
  rig.send(shell::KeyEvent{keys::left, true});
  rig.wait(1500ms);
  rig.send(shell::KeyEvent{keys::left, false});
  EXPECT_LT(state().rack.balls[1].y, billiards::foot_spot.y - 0.1);
}

TEST_F(PlayingPool, PracticeMovesAnyBallReplaysAndUndoes) {
  for (const char* label : {"modes", "Practice"}) rig.press(label);
  drag(on_table(billiards::foot_spot), on_table({0.3, 1}));
  const State before = state();
  EXPECT_EQ(
      std::count_if(before.rack.balls.begin(), before.rack.balls.end(), [](const Spot& spot) { return spot.y < 1.01; }),
      2);
  rig.key(keys::space);
  press_words("faster");
  rig.wait(5s);
  const play::Json after = play::to_json(state().rack);
  press_words("replay");
  EXPECT_TRUE(rig.shows("Replay of the last shot."));
  rig.wait(20s);
  EXPECT_EQ(play::to_json(state().rack), after);
  press_words("undo");
  EXPECT_EQ(play::to_json(state().rack.balls), play::to_json(before.rack.balls));
}

TEST_F(PlayingPool, ACareerShotShowsWhatItEarnedAndThatIsKept) {
  for (const char* label : {"modes", "Career"}) rig.press(label);
  rig.key(keys::space);
  for (int i = 0; i < 200 && !rig.shows(" breaks."); ++i) rig.wait(100ms);
  EXPECT_TRUE(rig.shows(" breaks."));
  support::Rig later(disk, {&support::game("pool")});
  EXPECT_GT(later.saves("pool").profile().mark("breaks"), 0);
  for (const char* label : {"modes", "skills", "back", "ladder"}) later.press(label);
  EXPECT_TRUE(later.shows("next: The Rookie"));
}

}  // namespace
}  // namespace pool
