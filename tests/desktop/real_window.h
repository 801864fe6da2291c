#pragma once

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <csignal>

#include "desktop/desktop.h"
#include "support/process.h"
#include "support/rig.h"

// A real window under Xvfb, worked by real X events. Only the clock is scripted, so that a game takes a moment.
namespace support {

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

class InAWindow : public testing::Test {
 protected:
  void open(const shell::Launch& launch, const char* audio_driver = "dummy") {
    setenv("SDL_AUDIODRIVER", audio_driver, 1);
    arcade.emplace(app::games(), launch, folder.path / "afterflash");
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
  support::TemporaryFolder folder;
  VirtualDisplay display;
  std::optional<desktop::Desktop> arcade;
  std::string window_id;
  shell::Time now{};
};

}  // namespace support
