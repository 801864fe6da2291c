#pragma once

#include <array>
#include <optional>

#include "play/controls.h"
#include "shell/event.h"

namespace shell {

// Two keys for each action, by position.
struct Bindings {
  using Pair = std::array<Key, 2>;

  std::array<Pair, play::action_count> pairs{{{keys::up, keys::w},
                                              {keys::down, keys::s},
                                              {keys::left, keys::a},
                                              {keys::right, keys::d},
                                              {keys::space, keys::enter},
                                              {keys::left_shift, keys::x},
                                              {keys::p, keys::none}}};

  void fields(auto& field) {
    for (std::size_t i = 0; i < pairs.size(); ++i) field(names(play::Action{})[i], pairs[i]);
  }

  const Pair& of(play::Action action) const { return pairs[static_cast<std::size_t>(action)]; }
  // Escape always pauses.
  std::optional<play::Action> action_of(Key key) const;
  // If the key was bound elsewhere, that place gets the one it replaces.
  void bind(play::Action action, std::size_t slot, Key key);
};

// Escape, F3 and F11 have fixed meanings.
bool can_be_bound(Key key);

std::optional<play::Action> action_of(PadButton button);

// The stick beyond its dead zone.
core::Vec2 without_dead_zone(core::Vec2 tilt);

// The direction that a stick is pushed well over in, given the one it last was.
std::optional<play::Action> stick_direction(core::Vec2 tilt, std::optional<play::Action> before);

}  // namespace shell
