#include <gtest/gtest.h>

#include "support/rig.h"

namespace {

using namespace std::chrono_literals;
using core::Vec2;
using play::Device;
using support::Rig;
namespace keys = shell::keys;

constexpr std::array devices{Device::mouse, Device::keyboard, Device::gamepad, Device::touch};
const std::array displays{shell::Display{{700, 500}}, shell::Display{{3840, 2160}},
                          shell::Display{{1080, 1920}, 3, 60, true}, shell::Display{{1920, 1080}, 3, 60, true}};

void serve(Rig& rig, Device device) {
  const Vec2 middle = rig.platform.its_display.pixels / 2.0f;
  if (device == Device::mouse) rig.send(shell::PointerEvent{.at = middle});
  rig.wait(2500ms);
  if (device == Device::keyboard) return rig.key(keys::space);
  if (device == Device::gamepad) return rig.pad(shell::PadButton::a);
  rig.point(middle, device == Device::touch);
}

void pause(Rig& rig, Device device) {
  if (device == Device::keyboard) return rig.key(keys::p);
  if (device == Device::gamepad) return rig.pad(shell::PadButton::start);
  rig.point({rig.platform.its_display.pixels.x - 1, 0}, device == Device::touch);
}

void expect_tidy_page(const Rig& rig) {
  const shell::Page& page = rig.shell.page();
  for (std::size_t i = 0; i < page.widgets.size(); ++i) {
    const scene::Widget& widget = page.widgets[i];
    const float reach = page.size.y + (page.scrolls(i) ? page.overflow : 0);
    EXPECT_TRUE(widget.rect.x > -0.1f && widget.rect.right() < page.size.x + 0.1f && widget.rect.y > -0.1f &&
                widget.rect.bottom() < reach + 0.1f)
        << widget.label << " is off the screen";
    if (!widget.interactive() || !rig.platform.its_display.touch) continue;
    const Vec2 points = widget.rect.size() * page.scale / rig.platform.its_display.pixel_ratio;
    EXPECT_GE(std::min(points.x, points.y), 43.99f) << widget.label << " is too small for a finger";
  }
}

// Every screen, from the launcher to a saved score and its replay. Returns their names.
std::set<std::string_view> tour(Rig& rig, Device device) {
  std::set<std::string_view> visited;
  const auto go = [&](std::initializer_list<const char*> labels) {
    for (const char* label : labels) {
      rig.press(label, device);
      rig.wait(100ms);
      visited.insert(rig.screen());
      expect_tidy_page(rig);
    }
  };
  go({"settings", "statistics (F3)", "border colour", "change keys", "back", "export all data", "back"});
  go({"Curveball", "how to play", "back", "high scores", "Beyond", "back", "modes", "level", "Classic"});
  serve(rig, device);
  pause(rig, device);
  go({"sound", "end game", "end game", "A", "l", "x", "erase", "submit"});
  EXPECT_TRUE(rig.shows("Al "));
  go({"", "tick on", "export", "back", "clear", "cancel", "back", "start game"});
  pause(rig, device);
  go({"resume"});
  pause(rig, device);
  visited.insert(rig.screen());
  go({"end game", "end game", "main menu", "all games", "replays", "back", "quit"});
  return visited;
}

TEST(Menus, EachDeviceAloneReachesEveryScreenOnEveryDisplay) {
  for (const shell::Display& display : displays) {
    for (const Device device : devices) {
      SCOPED_TRACE(testing::Message() << "device " << static_cast<int>(device) << ", width " << display.pixels.x);
      support::Disk disk;
      Rig rig(disk, {}, display);
      EXPECT_EQ(tour(rig, device),
                (std::set<std::string_view>{"confirm", "ending", "help", "keys", "launcher", "modes", "name", "pause",
                                            "playing", "recent runs", "scores", "settings", "title", "viewer"}));
      EXPECT_TRUE(rig.platform.has_quit);
    }
  }
}

class Menu : public testing::Test {
 protected:
  void reach_name_entry() {
    for (const char* label : {"Curveball", "start game"}) rig.press(label);
    serve(rig, Device::mouse);
    rig.key(keys::p);
    for (const char* label : {"end game", "end game"}) rig.press(label);
  }
  std::string stored_name() { return Rig(disk).saves("curveball").scores().table("classic").at(0).name; }

  support::Disk disk;
  Rig rig{disk};
};

TEST_F(Menu, TwoPressesLeadFromLaunchToPlay) {
  rig.key(keys::enter);
  rig.key(keys::enter);
  EXPECT_EQ(rig.screen(), "playing");
  EXPECT_EQ(rig.platform.place, "curveball");
}

TEST_F(Menu, TheSelectedCardPlaysAndShowsItsBestScore) {
  EXPECT_EQ(rig.wait(1s), 60);
  reach_name_entry();
  EXPECT_TRUE(Rig(disk).shows("best 100"));
}

TEST_F(Menu, TheLaunchersPicturesArriveAgainAfterAGame) {
  const auto shows_forest = [this] { return !rig.shell.picture().limbs.empty(); };
  rig.wait(1s);
  ASSERT_TRUE(shows_forest());
  rig.press("Curveball");
  rig.key(keys::escape);
  rig.wait(20ms);
  EXPECT_FALSE(shows_forest());
  rig.wait(1s);
  EXPECT_TRUE(shows_forest());
}

TEST_F(Menu, TheTitlesBotBeginsAnewAfterARun) {
  const auto picture_of_title = [this] {
    rig.wait(20ms);
    std::vector<core::Vec3> ends;
    for (const scene::Limb& limb : rig.shell.picture().limbs) ends.push_back(limb.to);
    return ends;
  };
  rig.platform.its_display.prefers_reduced_motion = true;  // Holds the bot still.
  rig.press("Night Flight");
  const std::vector<core::Vec3> first = picture_of_title();
  ASSERT_FALSE(first.empty());
  rig.platform.its_display.prefers_reduced_motion = false;
  rig.wait(1s);
  rig.platform.its_display.prefers_reduced_motion = true;
  for (const char* label : {"high scores", "back"}) rig.press(label);
  EXPECT_NE(picture_of_title(), first);

  rig.press("start game");
  rig.key(keys::p);
  rig.press("save and leave");
  EXPECT_EQ(picture_of_title(), first);
}

TEST_F(Menu, AStillMenuDrawsNothing) {
  rig.press("settings");
  rig.wait(1s);
  EXPECT_EQ(rig.wait(10s), 0);
}

TEST_F(Menu, AHeldStickRepeats) {
  rig.press("settings");
  rig.press("effects", Device::keyboard);
  rig.send(shell::PadStickEvent{{-1, 0}});
  rig.wait(300ms);
  EXPECT_EQ(rig.shell.arcade().settings().effects_volume, 90);
  rig.wait(2s);
  EXPECT_EQ(rig.shell.arcade().settings().effects_volume, 0);
}

TEST_F(Menu, SettingsTakeEffectAndAreKept) {
  rig.wait(100ms);
  EXPECT_GT(rig.platform.music_gain, 0);
  for (const char* label : {"settings", "sound", "full screen"}) rig.press(label);
  rig.send(shell::FullscreenEvent{rig.platform.fullscreen});
  rig.key(keys::f3);
  EXPECT_EQ(rig.platform.music_gain, 0);

  Rig later(disk);
  later.press("settings");
  EXPECT_TRUE(later.platform.fullscreen);
  EXPECT_TRUE(later.platform.sounds.empty());
  EXPECT_TRUE(later.shows("frames/s"));
}

TEST_F(Menu, FlagsLastOnlyForTheirRun) {
  Rig flagged(disk, {.fullscreen = true, .mute = true});
  flagged.send(shell::FullscreenEvent{true});
  flagged.press("settings");
  EXPECT_TRUE(flagged.platform.fullscreen);
  EXPECT_TRUE(flagged.platform.sounds.empty());
  EXPECT_TRUE(disk.files.empty());
}

TEST_F(Menu, HelpShowsTheDeviceInUseAndThePlayersOwnKeyLabels) {
  rig.platform.azerty = true;
  for (const char* label : {"Curveball", "how to play"}) rig.press(label, Device::keyboard);
  EXPECT_TRUE(rig.shows("arrows or Z Q S D"));
  rig.pad(shell::PadButton::y);
  EXPECT_TRUE(rig.shows("stick or d-pad"));
}

TEST_F(Menu, ANameComesFromTextInputAndAnyUtf8IsStoredIntact) {
  reach_name_entry();
  EXPECT_TRUE(rig.platform.typing);
  rig.key(keys::w);  // Bound to "up", but here it is a letter.
  rig.send(shell::TextEvent{"Łucja 李\x1b🦇é"});
  rig.key(keys::backspace);
  rig.key(keys::enter);
  EXPECT_EQ(stored_name(), "Łucja 李🦇");
  EXPECT_FALSE(rig.platform.typing);
}

TEST_F(Menu, AScoreIsSafeBeforeItsNameIsEntered) {
  reach_name_entry();
  EXPECT_EQ(stored_name(), "Player");
  EXPECT_TRUE(disk.names_with("suspended").empty());
}

TEST_F(Menu, ClearingATableAsksFirst) {
  reach_name_entry();
  for (const char* label : {"submit", "clear"}) rig.press(label);
  rig.key(keys::enter);
  EXPECT_EQ(stored_name(), "Player");
  for (const char* label : {"clear", "erase"}) rig.press(label);
  EXPECT_TRUE(Rig(disk).saves("curveball").scores().table("classic").empty());
}

TEST_F(Menu, TheViewerPausesStepsSeeksAndChangesSpeed) {
  const std::string replay = play::to_text(support::bot_run(support::game("curveball"), 1, 3600).replay());
  rig.send(shell::FileEvent{"dropped", replay});
  rig.wait(2500ms);
  EXPECT_TRUE(rig.shows("0:02 / 2:00"));
  rig.press("pause");
  const auto ticks_in = [this] { return std::round(rig.shell.page().widgets.front().amount * 3600); };
  const auto paused_at = ticks_in();
  for (const char* label : {"tick on", "tick on", "tick back"}) rig.press(label);
  EXPECT_EQ(ticks_in(), paused_at + 1);
  rig.press("seek");
  EXPECT_NEAR(ticks_in(), 1800, 1);

  rig.press("play");
  for (const auto& [label, ticks] :
       {std::pair{"speed 1x", 120}, {"speed 2x", 240}, {"speed 4x", 480}, {"speed 8x", 15}, {"speed 0.25x", 30}}) {
    rig.press(label);
    const auto before = ticks_in();
    rig.wait(2s);
    EXPECT_NEAR(ticks_in() - before, ticks, 1) << "after " << label;
  }
  rig.press("export");
  EXPECT_EQ(rig.platform.exported.bytes, replay);
}

TEST_F(Menu, ABadFileIsRefusedWithItsReason) {
  rig.send(shell::FileEvent{"notes.txt", "{"});
  rig.wait(100ms);
  EXPECT_TRUE(rig.shows("notes.txt was refused: it is cut short."));
  rig.wait(10s);

  play::Replay forged = support::bot_run(support::game("curveball"), 1, 500).replay();
  forged.inputs = support::bot_run(support::game("curveball"), 2, 500).replay().inputs;
  rig.send(shell::FileEvent{"forged", play::to_text(forged)});
  rig.wait(100ms);
  EXPECT_TRUE(rig.shows("its inputs do not give its checkpoint"));
  EXPECT_EQ(rig.screen(), "launcher");
}

TEST_F(Menu, TheOverlayShowsWhatWasMeasuredAtItsOwnInterval) {
  rig.press("settings");
  rig.wait(1s);
  rig.send(shell::KeyEvent{keys::f3, true});
  EXPECT_EQ(rig.wait(100ms), 2) << "the panel, and then its first readings";
  EXPECT_EQ(rig.wait(5s), 10);

  shell::Overlay overlay;
  for (const auto work : {2ms, 4ms, 9ms}) overlay.record(work);
  overlay.update(500ms, 100, 42'000'000);
  scene::DrawList list;
  list.begin({});
  overlay.draw({.text_colour = "#102030", .border_colour = "#405060"}, {}, list);
  EXPECT_TRUE(support::shows(list, "frames/s 6.0 frame 5.00 ms worst 9.00 ms budget 50% memory 42.0 MB"));
  EXPECT_EQ(list.labels.back().colour, scene::rgb(0x102030));
  EXPECT_EQ(list.shapes.front().outline, scene::rgb(0x405060));
}

TEST_F(Menu, AMonkeyBreaksNothing) {
  core::Random random(5);
  std::set<std::string_view> visited;
  for (int i = 0; i < 30'000; ++i) {
    rig.send(support::monkey_event(random, rig.platform.its_display.pixels));
    if (random.chance(0.3)) rig.wait(40ms);
    if (random.chance(0.002)) rig.platform.its_display = displays[random.below(displays.size())];
    visited.insert(rig.screen());
  }
  EXPECT_GE(visited.size(), 12U);
  rig.shell.shut_down();
  rig.wait(100ms);
  const Rig later(disk);
  EXPECT_TRUE(disk.names_with("damaged").empty());
}

}  // namespace
