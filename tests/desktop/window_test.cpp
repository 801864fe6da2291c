// A real window under Xvfb, worked by real X events. Only the clock is scripted, so that a game takes a moment.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <csignal>

#include "desktop/desktop.h"
#include "support/process.h"
#include "support/rig.h"

namespace {

using namespace std::chrono_literals;
using core::Vec2;

class VirtualDisplay {
 public:
  VirtualDisplay() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("no pipe");
    const std::string report = std::to_string(ends[1]);
    server_ = support::spawn([&] {
      return execlp("Xvfb", "Xvfb", "-displayfd", report.c_str(), "-screen", "0", "1000x600x24", "-noreset", nullptr);
    });
    close(ends[1]);
    std::string number = ":";
    for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) number += digit;
    close(ends[0]);
    setenv("DISPLAY", number.c_str(), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
  }
  VirtualDisplay(const VirtualDisplay&) = delete;
  VirtualDisplay& operator=(const VirtualDisplay&) = delete;
  ~VirtualDisplay() {
    kill(server_, SIGTERM);
    support::status_of(server_);
  }

 private:
  pid_t server_;
};

class RealWindow : public testing::Test {
 protected:
  void open(const char* audio_driver = "dummy") {
    setenv("SDL_AUDIODRIVER", audio_driver, 1);
    arcade.emplace(app::games(), shell::Launch{&support::game("curveball")}, folder.path / "afterflash");
    window_id = xdotool("search --name Afterflash");
    window_id.pop_back();
    xdotool("windowfocus --sync " + window_id);
    until([this] { return SDL_GetKeyboardFocus() != nullptr && shell().arcade().focused; });
  }

  shell::Shell& shell() { return arcade->shell(); }
  std::string_view screen() { return shell().arcade().top().name(); }
  bool shows(std::string_view words) { return support::shows(shell().picture(), words); }

  void wait(shell::Time time) {
    for (const shell::Time end = now + time; now < end; arcade->storage().finish()) arcade->turn(now += 100ms);
  }
  void until(const std::function<bool()>& condition) {
    for (int turns = 0; !condition(); ++turns, wait(100ms)) {
      if (turns > 2000) throw std::runtime_error(fmt::format("gave up waiting, on the screen \"{}\"", screen()));
    }
  }

  std::string xdotool(const std::string& arguments) const {
    return support::run(folder.path, "xdotool " + arguments).out;
  }
  void move(Vec2 at) {
    xdotool(fmt::format("mousemove --window {} {:.0f} {:.0f}", window_id, at.x, at.y));
    until([&] { return shell().arcade().mouse && glm::distance(*shell().arcade().mouse, at) < 1; });
  }
  void click(std::string_view label) {
    const std::string_view before = screen();
    move(support::find_widget(shell(), label).value().centre());
    xdotool("click 1");
    until([&] { return screen() != before; });
  }
  void serve() {
    move(arcade->display().pixels / 2.0f);
    until([this] { return !shell().picture().spheres.empty() && shell().picture().spheres[0].centre.z == 0; });
    wait(300ms);
    xdotool("click 1");
    until([this] { return shell().picture().spheres.at(0).centre.z > 0; });
  }

  support::TemporaryFolder folder;
  VirtualDisplay display;
  std::optional<desktop::Desktop> arcade;
  std::string window_id;
  shell::Time now{};
};

TEST_F(RealWindow, AWholeGameGoesFromTitleToSavedScore) {
  open();
  click("start game");
  while (!shows("Game Over")) {
    serve();
    move({5, 300});
    until([this] { return shell().picture().spheres.at(0).colour == scene::rgb(0xff0000); });
    wait(700ms);
  }
  until([this] { return screen() == "name"; });
  EXPECT_TRUE(shows("You Got a High Score!"));
  xdotool("type Ada");
  until([this] { return shows("Name: Ada"); });
  click("submit");
  arcade.reset();

  const std::string table = support::run(folder.path, "XDG_DATA_HOME=$PWD " PROGRAM " scores curveball").out;
  EXPECT_NE(table.find("500  level 1"), std::string::npos) << table;
  EXPECT_NE(table.find("Ada\n"), std::string::npos) << table;
  EXPECT_EQ(support::run(folder.path, PROGRAM " verify afterflash/curveball/replays/*").status, 0);
}

TEST_F(RealWindow, AHardSwipeCannotLeaveTheWindow) {
  open();
  click("start game");
  serve();
  xdotool("mousemove_relative -- -900 0");
  until([this] { return shell().picture().shapes.back().centre.x == 55; });
  xdotool("mousemove_relative -- 0 60");
  until([this] { return shell().picture().shapes.back().centre.y > 145; });
  EXPECT_EQ(screen(), "playing");
}

TEST_F(RealWindow, QuittingMidRallyComesBackPausedWhereItWas) {
  open();
  click("start game");
  serve();
  arcade.reset();
  open();
  EXPECT_EQ(screen(), "pause");
  EXPECT_TRUE(shows("score: 100"));
}

TEST_F(RealWindow, APadPluggedInLateWorksAtOnceAndLosingItPauses) {
  open();
  wait(300ms);
  const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, SDL_CONTROLLER_BUTTON_MAX, 0);
  wait(200ms);
  SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)),
                               SDL_CONTROLLER_BUTTON_A, 1);
  wait(200ms);
  EXPECT_EQ(screen(), "playing");
  SDL_JoystickDetachVirtual(index);
  wait(200ms);
  EXPECT_EQ(screen(), "pause");
}

TEST_F(RealWindow, ItPlaysWithNoSoundDevice) {
  open("no-such-driver");
  click("start game");
  serve();
  EXPECT_TRUE(shows("score: 100"));
}

TEST_F(RealWindow, SoundReachesTheDeviceAndComesBackAfterItIsUnplugged) {
  const std::filesystem::path heard = folder.path / "heard.raw";
  setenv("SDL_DISKAUDIOFILE", heard.c_str(), 1);
  open("disk");
  wait(200ms);
  std::filesystem::remove(heard);
  SDL_Event unplugged{.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 2}};  // SDL numbers open devices from 2.
  SDL_PushEvent(&unplugged);
  click("start game");
  until([&] {
    usleep(5000);
    return desktop::read_file(heard, SIZE_MAX).find_first_not_of('\0') != std::string::npos;
  });
  EXPECT_EQ(screen(), "playing");
}

TEST_F(RealWindow, ADroppedReplayOpensInTheViewer) {
  open();
  SDL_Event drop{
      .drop = {.type = SDL_DROPFILE, .file = SDL_strdup(SOURCE_FOLDER "/src/games/curveball/sample.afreplay")}};
  SDL_PushEvent(&drop);
  until([this] { return shows("speed 1x"); });
  EXPECT_EQ(screen(), "viewer");
}

}  // namespace
