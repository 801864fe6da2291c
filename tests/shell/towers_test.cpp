#include <gtest/gtest.h>

#include "support/rig.h"
#include "towers/view/desk.h"

namespace towers {
namespace {

using namespace std::chrono_literals;
using Pointer = shell::PointerEvent;
using play::Device;
namespace keys = shell::keys;

class PlayingTowers : public testing::Test {
 protected:
  State state() {
    auto now = play::from_json<State>(rig.run_so_far().checkpoints.back().state);
    rig.press("resume", Device::keyboard);
    rig.wait(800ms);
    return now;
  }
  Layout layout() const {
    const Vec2 pixels = rig.platform.its_display.pixels;
    return {{0, 0, pixels.x, pixels.y}, true, std::nullopt};
  }
  Vec2 pixel(Vec2 point) const { return layout().page.to_pixels({point, 0}); }
  // Presses what is written on the panel.
  void press_words(std::string_view words, bool finger = false) {
    for (const scene::Label& label : rig.shell.picture().labels) {
      if (label.text == words) return rig.point(pixel(label.at), finger);
    }
    ADD_FAILURE() << words << " is not shown";
  }
  void drag(Vec2 from, Vec2 to, bool finger = false) {
    rig.send(Pointer{Pointer::Kind::down, pixel(from), finger});
    rig.wait(50ms);
    rig.send(Pointer{Pointer::Kind::up, pixel(to), finger});
    rig.wait(700ms);
  }
  void hover(Vec2 point) {
    rig.send(Pointer{Pointer::Kind::move, pixel(point)});
    rig.wait(50ms);
  }

  support::Disk disk;
  support::Rig rig{disk, {&support::game("towers")}};
};

TEST_F(PlayingTowers, HoveringShowsRangeCostAndTheRouteThatWouldResultOrWhyNot) {
  rig.press("start game");
  press_words("mortar");
  hover({180, 180});
  EXPECT_TRUE(rig.shows("mortar for $25. The route goes from 34 to 35."));
  const scene::DrawList& picture = rig.shell.picture();
  EXPECT_TRUE(std::any_of(picture.strokes.begin(), picture.strokes.end(), [](const auto& dash) {
    return dash.colour == palette::good && dash.from.x > 100 && dash.from.y < 170;
  }));
  EXPECT_TRUE(std::any_of(picture.shapes.begin(), picture.shapes.end(), [](const auto& ring) {
    return ring.half_size.x == from_units(range_of(TowerKind::mortar, 0));
  }));
  hover({10, 180});
  EXPECT_TRUE(rig.shows("That would close the last route."));
}

TEST_F(PlayingTowers, AFastDragLaysAWallWithNoGapsWhileTimeIsHeld) {
  rig.press("start game");
  press_words("hold");
  drag({180, 10}, {180, 310});
  const State now = state();
  EXPECT_TRUE(now.paused);
  for (int y = 0; y < 32; ++y) EXPECT_NE(now.tower_on({17, y}), nullptr) << y;
}

TEST_F(PlayingTowers, TheFirstWaveTeachesStepByStep) {
  rig.press("start game");
  hover({180, 10});
  EXPECT_TRUE(rig.shows("Click to put a gun in their way."));
  drag({180, 10}, {180, 10});
  EXPECT_TRUE(rig.shows("Drag from a tower to lay a wall"));
  drag({180, 10}, {180, 310});
  EXPECT_TRUE(rig.shows("Start the first wave"));
  press_words("start the first wave");
  EXPECT_TRUE(rig.shows("Each kill pays."));
}

TEST_F(PlayingTowers, ASelectionDoesNotOutliveItsGame) {
  rig.press("start game");
  drag({180, 100}, {180, 100});
  drag({180, 100}, {180, 100});
  EXPECT_TRUE(rig.shows("undo +$5"));
  rig.key(keys::p);
  for (const char* label : {"end game", "end game", "play again"}) rig.press(label);
  rig.point(pixel(layout().rows[0].centre()));
  EXPECT_FALSE(rig.shows("undo"));
  EXPECT_EQ(state().gold, State().gold);
}

TEST_F(PlayingTowers, AFingerAimsBeforeItBuildsAndCanZoomAndPanOnAPhone) {
  rig.platform.its_display = {{720, 1280}, 2, 60, true};
  rig.send(shell::RedrawEvent{});
  rig.press("start game", Device::touch);
  drag({50, 50}, {100, 400}, true);
  EXPECT_TRUE(rig.shows("gold $200")) << "lifted outside the field";
  drag({50, 50}, {180, 180}, true);
  EXPECT_NE(state().tower_on({17, 17}), nullptr);

  for (const char* words : {"zoom", "gun"}) press_words(words, true);
  drag({100, 100}, {100 + 48, 100}, true);
  press_words("frost", true);
  drag({175, 175}, {175, 175}, true);
  EXPECT_EQ(state().towers.at(1).at, (Point{15, 17}));
}

TEST_F(PlayingTowers, EveryButtonIsLargeEnoughForAFingerEitherWayUp) {
  for (const Vec2 size : {Vec2(360, 640), Vec2(640, 360)}) {
    const Layout phone({0, 0, size.x, size.y}, true, std::nullopt);
    Desk desk{.selected = Point{3, 3}};
    for (const scene::Widget& button : buttons_of(desk, {.towers = {{{3, 3}}}}, phone)) {
      const Vec2 points = phone.page.pixels_of(button.rect).size();
      EXPECT_GE(std::min(points.x, points.y), 44) << button.label;
    }
  }
}

TEST_F(PlayingTowers, KeysAloneBuildUpgradeAndCallAWave) {
  rig.press("start game", Device::keyboard);
  rig.send(shell::KeyEvent{keys::space, true});
  for (const shell::Key key : {keys::up, keys::up}) rig.key(key);
  rig.send(shell::KeyEvent{keys::space, false});
  for (const shell::Key key : {keys::enter, keys::x, keys::enter, keys::down, keys::enter}) rig.key(key);
  const State now = state();
  EXPECT_EQ(std::tuple(now.towers.size(), now.towers.back().level, now.wave), std::tuple(2U, 1, 1));
}

TEST_F(PlayingTowers, KeysSeeTheirCursorFromTheStartAndTheWayToThePanelAndBack) {
  rig.press("start game", Device::keyboard);
  const scene::DrawList& picture = rig.shell.picture();
  EXPECT_TRUE(std::any_of(picture.shapes.begin(), picture.shapes.end(), [](const auto& ring) {
    return ring.half_size.x == from_units(range_of(TowerKind::gun, 0));
  }));
  EXPECT_TRUE(rig.shows("to the buttons"));
  rig.key(keys::x);
  EXPECT_TRUE(rig.shows("to the field"));
}

TEST_F(PlayingTowers, AMouseZoomsInWhereItLastBuiltAndIsToldHowToLookAround) {
  rig.press("start game");
  drag({250, 100}, {250, 100});
  hover({2, 330});
  press_words("zoom");
  EXPECT_TRUE(rig.shows("To look around"));
  drag({175, 175}, {175, 175});
  EXPECT_TRUE(rig.shows("undo +$5"));
  EXPECT_EQ(state().towers.size(), 1U);
}

TEST_F(PlayingTowers, PointingAtUpgradeSaysWhatItBuys) {
  rig.press("start game");
  drag({180, 100}, {180, 100});
  drag({180, 100}, {180, 100});
  hover(layout().rows[0].corner() + Vec2(20));
  EXPECT_TRUE(rig.shows("Upgrade to gun +1"));
}

TEST_F(PlayingTowers, APadAlonePicksATowerAndBuildsIt) {
  using shell::PadButton;
  rig.press("start game", Device::gamepad);
  for (const PadButton button : {PadButton::x, PadButton::down, PadButton::a, PadButton::a}) rig.pad(button);
  EXPECT_EQ(state().towers.at(0).kind, TowerKind::rail);
}

TEST_F(PlayingTowers, TheSandboxPaintsMovesItsGoalAndSwitchesMoves) {
  for (const char* label : {"modes", "Sandbox"}) rig.press(label);
  for (const char* words : {"clear", "goal"}) press_words(words);
  drag({55, 55}, {55, 55});
  hover({85, 85});
  EXPECT_TRUE(rig.shows("From here it is 4.24 cells."));
  EXPECT_TRUE(rig.shows("Solved in"));
  for (const char* words : {"8 moves", "wall"}) press_words(words);
  hover({85, 85});
  EXPECT_TRUE(rig.shows("From here it is 6.00 cells."));
  drag({75, 5}, {75, 345});
  rig.wait(1s);
  hover({85, 85});
  EXPECT_TRUE(rig.shows("There is no route from here."));
}

TEST_F(PlayingTowers, TheZoomedSandboxPansOnceItsBrushIsPutDown) {
  for (const char* label : {"modes", "Sandbox"}) rig.press(label);
  for (const char* words : {"clear", "zoom"}) press_words(words);
  EXPECT_TRUE(rig.shows("To look around, press \"wall\""));
  press_words("wall");
  drag({175, 175}, {175 + 48, 175});
  press_words("wall");
  drag({175, 175}, {175, 175});
  const Sandbox sandbox = state().sandbox.value();
  EXPECT_FALSE(sandbox.has_wall({17, 17}));
  EXPECT_TRUE(sandbox.has_wall({15, 17}));
}

}  // namespace
}  // namespace towers
