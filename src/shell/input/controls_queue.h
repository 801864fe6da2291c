#pragma once

#include <deque>
#include <set>

#include "shell/input/bindings.h"

namespace shell {

// The device that an event shows to be in use, if any.
std::optional<play::Device> device_of(const Event& event);

// Holds events until the tick they belong to, so that a game does not depend on how often frames are drawn.
class ControlsQueue {
 public:
  // Forgets everything that is held or waiting.
  void reset(const Bindings& bindings, play::Device device, std::optional<core::Vec2> mouse);

  void push(const Event& event, Time time) { waiting_.emplace_back(time, event); }

  // The controls as of a tick. What happened only once is then used up.
  play::Controls take(Time tick);
  // The controls as the next tick would find them, were it now.
  play::Controls latest() const;

 private:
  struct Tracker {
    Bindings bindings;
    play::Controls controls;
    std::set<Key> keys_down;
    std::set<PadButton> buttons_down;
    std::optional<play::Action> stick_pushed;

    void apply(const Event& event);
    void apply(const PointerEvent& event);
    void note_held();
  };

  Tracker tracker_;
  std::deque<std::pair<Time, Event>> waiting_;
};

}  // namespace shell
