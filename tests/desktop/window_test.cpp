#include "real_window.h"

namespace {

using namespace std::chrono_literals;

class RealWindow : public support::InAWindow {
 protected:
  void open(const char* audio_driver = "dummy") { InAWindow::open({&support::game("curveball")}, audio_driver); }
  void serve() {
    move(arcade->display().pixels / 2.0f);
    until([this] { return !shell().picture().spheres.empty() && shell().picture().spheres[0].centre.z == 0; });
    wait(300ms);
    xdotool("click 1");
    until([this] { return shell().picture().spheres.at(0).centre.z > 0; });
  }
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
