#include <gtest/gtest.h>

#include <map>

#include "bat/bot.h"
#include "bat/rules/abilities.h"
#include "bat/rules/collision.h"
#include "bat/rules/rules.h"
#include "bat/view/view.h"
#include "support/rig.h"

namespace bat {
namespace {

using namespace std::chrono_literals;
using Pointer = shell::PointerEvent;

// A game and its view, with no shell.
struct Watched {
  void tick(const Input& input) {
    Events events;
    cues.clear();
    previous = state;
    step(state, input, events);
    view.react(state, events, cues);
  }
  const scene::DrawList& draw(play::Frame frame = {}) {
    frame.area = {0, 0, 1280, 720};
    list.reset();
    view.draw(previous, state, frame, list);
    return list;
  }

  State state = new_game(2, true);
  State previous = state;
  View view;
  scene::Cues cues;
  scene::DrawList list;
};

TEST(BatView, NeitherTheBatNorTheCameraEverEntersATree) {
  Watched game;
  game.state.night = 10;
  begin_night(game.state);
  core::Random random(1);
  Chase chase;
  Input input;
  while (!game.state.is_dawn()) {
    if (random.chance(0.03)) input = {random.between(-9, 9), random.between(-16, 16), false, random.chance(0.5)};
    game.tick(input);
    const Bat& bat = game.state.flight.bat;
    const Forest forest = game.state.forest();
    chase.follow(bat);
    ASSERT_FALSE(narrowest_gap(forest, bat.at, bat_radius - 0.005));
    ASSERT_FALSE(narrowest_gap(forest, chase.camera(forest, bat, {0, 0, 16, 9}, 1, false).eye, 0.2));
    ASSERT_FALSE(narrowest_gap(forest, poster_camera(forest, bat, {0, 0, 16, 9}).eye, 0.2));
  }
  EXPECT_GT(game.state.flight.tally.crashes, 20);
}

TEST(BatView, TheCameraBanksUnlessMotionIsReduced) {
  Watched game;
  for (int tick = 0; tick < 40; ++tick) game.tick({.turn = full_tilt, .chirp = true});
  const scene::Pass lively = game.draw().passes.front();
  const scene::Pass calm = game.draw({.reduced_motion = true}).passes.front();
  EXPECT_LT(lively.camera.right.y, -0.1f);
  EXPECT_NEAR(calm.camera.right.y, 0, 1e-6);
  EXPECT_LT(calm.extra[4].w, lively.extra[4].w / 4) << "the wave's bright crest";
}

TEST(BatView, TwigsFadeInAndNeverPop) {
  const State state = new_game(3);
  const Tree& tree = state.forest().plot(2, 2).trees.at(0);
  Ground ground;
  ground.look_from(state.forest().world(), tree.root + 20.0 * up, 110);
  scene::DrawList list;
  std::vector<float> before;
  for (int centimetres = 12'500; centimetres > 500; centimetres -= 13) {
    const float distance = static_cast<float>(centimetres) / 100;
    const Vec3 bat = Vec3(tree.root) + Vec3(distance, 0, 0);
    list.reset();
    list.begin({});
    draw_tree(tree, Field({}, bat, 110), ground, 1, list);
    before.resize(list.limbs.size());
    for (std::size_t i = 0; i < before.size(); ++i) {
      const float opacity = list.limbs[before.size() - 1 - i].colour.w;
      ASSERT_TRUE(distance == 125 || std::abs(opacity - before[i]) < 0.15f) << distance;
      before[i] = opacity;
    }
  }
  EXPECT_EQ(before, std::vector<float>(tree.limbs.size(), 1));
}

// The highest that the land lifts a line of sight on its way to a place, found by walking there.
double grazing_height(core::Seed world, Point eye, Point at) {
  double highest = -HUGE_VAL;
  for (int step = 1; step <= 200; ++step)
    highest = std::max(highest, eye.y + (ground_height(world, glm::mix(eye, at, step / 200.0)) - eye.y) * 200 / step);
  return highest;
}

TEST(BatView, HillsHideWhatNoLineOfSightReaches) {
  core::Random random(1);
  Ground ground;
  int hidden = 0;
  for (core::Seed world = 0; world < 60; ++world) {
    Point eye{random.real(-200, 200), 0, random.real(-200, 200)};
    eye.y = ground_height(world, eye) + random.real(0.4, 2);
    ground.look_from(world, eye, 60);
    for (int i = 0; i < 50; ++i) {
      const double distance = random.real(1, 60);
      const Point at = eye + facing(random.real(0, 6.3)) * distance;
      const double expected = grazing_height(world, eye, at);
      ASSERT_NEAR(ground.hidden_below(at), expected, distance / 120) << "half a degree";
      if (expected > ground_height(world, at) + 0.5) ++hidden;
    }
  }
  EXPECT_GT(hidden, 200);
}

TEST(BatView, NearerGroundIsDrawnLaterAsFarAsTheBatSees) {
  const Vec3 eye(-13, 9, 22.5f);
  Ground ground;
  ground.look_from(1, eye, 48);
  scene::DrawList list;
  list.begin({});
  ground.draw(list);
  const auto square_at = [](Vec3 at) {
    return std::pair(floor_div(at.x, post_spacing), floor_div(at.z, post_spacing));
  };
  const scene::Mesh& mesh = *list.batches.at(0).mesh;
  std::map<std::pair<int, int>, std::size_t> turns;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 6)
    turns[square_at(mesh.vertices[mesh.indices[i]].position)] = i;

  for (int degrees = 0; degrees < 360; ++degrees) {
    const auto turn_at = [&](int decimetres) {
      return turns.at(square_at(eye + Vec3(facing(degrees / 57.3) * (decimetres / 10.0))));
    };
    for (int decimetres = 0; decimetres < 500; ++decimetres) ASSERT_GE(turn_at(decimetres), turn_at(decimetres + 1));
  }
}

TEST(BatView, NumbersThatComeTogetherAreAddedUp) {
  Effects effects;
  const auto numbers = [&effects] {
    scene::DrawList list;
    list.begin({});
    effects.draw_numbers({0, 0}, list);
    std::string all;
    for (const scene::Label& label : list.labels) all += label.text;
    return all;
  };
  const Event meal{.kind = Event::Kind::caught, .amount = 10};
  effects.react({meal, meal});
  effects.react({meal, {.kind = Event::Kind::crashed, .amount = 25}});
  EXPECT_EQ(numbers(), "+30-25");
  for (int tick = 0; tick < 60; ++tick) effects.react({});
  EXPECT_EQ(numbers(), "");
  effects.react({meal});
  EXPECT_EQ(numbers(), "+10");
}

TEST(BatSound, AnEchoComesFromItsSideAfterTheRoundTrip) {
  State state = new_game(3);
  const Point trunk = state.forest().plot(2, 2).trees.at(0).root;
  Bat& bat = state.flight.bat;
  bat.at = trunk + Point(-0.9, 3, 1.2);  // So near that no other can answer first.
  state.flight.pulses.push_back({bat.at, 48, 3});
  Echoes echoes;
  echoes.send(state);
  std::vector<std::pair<int, float>> arrivals;
  for (int tick = 1; tick < 200; ++tick) {
    scene::Cues cues;
    echoes.listen(bat, cues);
    for (const scene::Cue& cue : cues) {
      if (cue.sound != &Echoes::off_wood) continue;
      arrivals.emplace_back(tick, cue.pan);
      EXPECT_NEAR(tick * tick_seconds, 2 * 48 * (1 - cue.gain) / Pulse::speed, tick_seconds);
    }
  }
  ASSERT_EQ(arrivals.size(), 4U);
  EXPECT_EQ(arrivals[0].first, 5);  // Three metres at 42 a second.
  EXPECT_GT(arrivals[0].second, 0.5f);
}

TEST(BatSound, TheMusicAnswersToDanger) {
  const auto notes_in_two_seconds = [](bool hunted) {
    Watched game;
    if (hunted) game.state.flight.owl = Owl{.at = {0, 0, -70}, .direction = up};
    std::ptrdiff_t notes = 0;
    for (int tick = 0; tick < 120; ++tick) {
      game.tick({});
      notes += std::count_if(game.cues.begin(), game.cues.end(), [](const scene::Cue& cue) { return cue.is_music; });
    }
    return notes;
  };
  EXPECT_EQ(notes_in_two_seconds(false), 0);
  EXPECT_GE(notes_in_two_seconds(true), 4);
}

class BatControls : public testing::Test {
 protected:
  void start(play::Device device) {
    rig.press("start game", device);
    rig.wait(200ms);
  }
  State state() { return play::from_json<State>(rig.run_so_far().checkpoints.back().state); }
  void expect_a_climbing_right_turn_with_a_chirp_and_a_dash() {
    rig.wait(400ms);
    const Flight flight = state().flight;
    EXPECT_GT(flight.bat.heading, 0.15);
    EXPECT_GT(flight.bat.pitch, 0.15);
    EXPECT_EQ(flight.tally.chirps, 1);
    EXPECT_EQ(flight.tally.dashes, 1);
  }

  support::Disk disk;
  support::Rig rig{disk, {&support::game("bat"), 1}};
};

TEST_F(BatControls, Mouse) {
  start(play::Device::mouse);
  EXPECT_TRUE(rig.shows("Click to chirp"));
  rig.point({600, 90});
  rig.send(shell::SidePressEvent{});
  expect_a_climbing_right_turn_with_a_chirp_and_a_dash();
}

TEST_F(BatControls, AMouseLeftOnTheStartButtonDoesNotSteer) {
  start(play::Device::mouse);
  rig.wait(1s);
  EXPECT_EQ(state().flight.bat.heading, 0);
}

TEST(BatSteering, FollowsWhateverSteeredLastAndNotWhateverChirped) {
  Steering steering;
  const auto turn = [&steering](play::Controls controls) {
    controls.area = {0, 0, 1000, 1000};
    return steering.read(controls).turn;
  };
  const Vec2 button(350, 780);
  const play::Pointer click{.at = button, .moved = true, .pressed = button};
  EXPECT_EQ(turn({.pointer = click}), 0) << "the first chirp, from the start button";
  EXPECT_EQ(turn({.pointer = {.at = {100, 780}, .moved = true}}), -full_tilt);
  EXPECT_EQ(turn({.device = play::Device::keyboard, .presses = {play::Action::primary}}), -full_tilt);
  EXPECT_GT(turn({.device = play::Device::keyboard, .presses = {play::Action::right}}), 0);
  EXPECT_GT(turn({.pointer = click, .presses = {play::Action::right}}), 0);
  EXPECT_EQ(turn({.pointer = click}), 0);
}

TEST_F(BatControls, Keyboard) {
  start(play::Device::keyboard);
  for (const shell::Key key : {shell::keys::right, shell::keys::up, shell::keys::space, shell::keys::left_shift})
    rig.send(shell::KeyEvent{key, true});
  expect_a_climbing_right_turn_with_a_chirp_and_a_dash();
}

TEST_F(BatControls, AChirpAskedForJustTooSoonComesWhenTheBatIsReady) {
  start(play::Device::gamepad);
  for (const auto pause : {100ms, 550ms, 1000ms}) {
    rig.pad(shell::PadButton::a);
    rig.wait(pause);
  }
  EXPECT_EQ(state().flight.tally.chirps, 2);
}

TEST_F(BatControls, Gamepad) {
  start(play::Device::gamepad);
  rig.send(shell::PadStickEvent{{0.7f, -0.7f}});
  rig.pad(shell::PadButton::a);
  rig.pad(shell::PadButton::x);
  expect_a_climbing_right_turn_with_a_chirp_and_a_dash();
}

TEST_F(BatControls, OneFingerSteersWhileAnotherPressesTheButtons) {
  start(play::Device::touch);
  const Layout layout({0, 0, 700, 500});
  rig.send(Pointer{Pointer::Kind::down, {100, 400}, true});
  rig.send(Pointer{Pointer::Kind::move, {170, 330}, true});
  for (const Rect& button : {layout.chirp_button, layout.dash_button}) {
    rig.send(shell::SidePressEvent{layout.camera.pixels_of(button).centre()});
    rig.wait(50ms);
  }
  expect_a_climbing_right_turn_with_a_chirp_and_a_dash();
}

TEST_F(BatControls, ChirpingOnPastTheEndTypesNothingIntoTheName) {
  start(play::Device::keyboard);
  for (; !rig.shows("Exhausted"); rig.wait(400ms)) rig.key(shell::keys::space);
  for (int chirp = 0; chirp < 7; ++chirp, rig.wait(400ms)) rig.key(shell::keys::space);
  EXPECT_EQ(rig.screen(), "playing");
  rig.wait(700ms);
  EXPECT_TRUE(rig.shows("Player"));
}

TEST(BatDawn, IgnoresALateChirpThenSellsByKeysAndByPointer) {
  Watched game;
  game.state.flight.ticks = night_ticks;
  game.state.larder = 60;
  const auto press = [&game](play::Controls controls) {
    controls.area = {0, 0, 1280, 720};
    game.tick(game.view.read(controls, game.state));
  };
  for (int tick = 0; tick < 200; ++tick) press({.presses = {play::Action::primary}});
  for (int tick = 0; tick < 60; ++tick) press({});
  EXPECT_TRUE(support::shows(game.draw(), "Insects to spend: 60"));
  press({.presses = {play::Action::right, play::Action::down, play::Action::primary}});
  press({.pointer = {.at = {400, 400}, .moved = true, .pressed = Vec2(400, 400)}});
  EXPECT_EQ(game.state.levels, (std::array{1, 0, 0, 1}));
  press({.presses = {play::Action::down, play::Action::down, play::Action::primary}});
  EXPECT_EQ(game.state.night, 2);
}

}  // namespace
}  // namespace bat
