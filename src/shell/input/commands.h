#pragma once

#include "shell/input/bindings.h"

namespace shell {

// What keys and pads ask of a menu. The directions are in the order of play::Action.
enum class Command { up, down, left, right, accept, back, next, previous };

// Turns events into commands, and repeats a direction that is held.
class Commands {
 public:
  // While the player is typing, keys that make text are not commands.
  std::optional<Command> translate(const Event& event, Time time, const Bindings& bindings, bool typing);
  std::optional<Command> repeat(Time now);
  void release() { held_.reset(); }

 private:
  std::optional<Command> press(std::optional<Command> command, bool down, Time time);

  std::optional<Command> held_;
  Time next_repeat_{};
  std::optional<play::Action> stick_pushed_;
};

}  // namespace shell
