#pragma once

#include <SDL.h>

#include <optional>

#include "shell/platform.h"

namespace desktop {

// Turns SDL's events into the shell's, and opens pads as they are plugged in.
class SdlInput {
 public:
  std::optional<shell::Event> translate(const SDL_Event& event, const shell::Display& display);

  // Looking for pads can take a tenth of a second, so it waits until the first picture is up.
  static void watch_pads();
  bool has_been_touched() const { return touched_; }

 private:
  std::optional<shell::Event> translate_finger(const SDL_TouchFingerEvent& event, const shell::Display& display);
  std::optional<shell::Event> translate_axis(const SDL_ControllerAxisEvent& event);

  std::optional<SDL_FingerID> finger_;
  bool touched_ = false;
  core::Vec2 stick_{0};
};

}  // namespace desktop
