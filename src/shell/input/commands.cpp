#include "shell/input/commands.h"

namespace shell {
namespace {

using namespace std::chrono_literals;
using play::Action;

std::optional<Command> command_of(std::optional<Action> action) {
  if (!action || action == Action::secondary) return std::nullopt;
  if (action == Action::pause) return Command::back;
  return action == Action::primary ? Command::accept : static_cast<Command>(*action);
}

// These work however the keys are bound, so that nobody can lock themselves out of the menus.
std::optional<Command> fixed_command(const KeyEvent& event) {
  switch (event.key) {
    case keys::up: return Command::up;
    case keys::down: return Command::down;
    case keys::left: return Command::left;
    case keys::right: return Command::right;
    case keys::enter:
    case keys::keypad_enter: return Command::accept;
    case keys::escape: return Command::back;
    case keys::tab: return event.shift ? Command::previous : Command::next;
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<Command> Commands::translate(const Event& event, Time time, const Bindings& bindings, bool typing) {
  if (const auto* key = std::get_if<KeyEvent>(&event); key && !key->repeat) {
    const std::optional<Command> fixed = fixed_command(*key);
    return press(fixed || typing ? fixed : command_of(bindings.action_of(key->key)), key->down, time);
  }
  if (const auto* pad = std::get_if<PadButtonEvent>(&event)) {
    return press(pad->button == PadButton::b ? Command::back : command_of(action_of(pad->button)), pad->down, time);
  }
  if (const auto* stick = std::get_if<PadStickEvent>(&event)) {
    const std::optional<Action> before = stick_pushed_;
    stick_pushed_ = stick_direction(stick->tilt, before);
    if (stick_pushed_ == before) return std::nullopt;
    press(command_of(before), false, time);
    return press(command_of(stick_pushed_), true, time);
  }
  return std::nullopt;
}

std::optional<Command> Commands::repeat(Time now) {
  if (!held_ || now < next_repeat_) return std::nullopt;
  next_repeat_ = now + 90ms;
  return held_;
}

std::optional<Command> Commands::press(std::optional<Command> command, bool down, Time time) {
  if (!down) {
    if (command == held_) held_.reset();
    return std::nullopt;
  }
  if (command) held_ = *command <= Command::right ? command : std::nullopt;
  next_repeat_ = time + 380ms;
  return command;
}

}  // namespace shell
