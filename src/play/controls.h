#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "scene/geometry.h"

namespace play {

enum class Device { mouse, keyboard, gamepad, touch };

// What keys and pad buttons are bound to.
enum class Action { up, down, left, right, primary, secondary, pause };

constexpr std::array<std::string_view, 7> names(Action /*tag*/) {
  return {"up", "down", "left", "right", "primary", "secondary", "pause"};
}
constexpr std::size_t action_count = names(Action{}).size();

// Where one of the four directions points, with y down.
inline std::optional<core::Vec2> way_of(Action action) {
  constexpr std::array<core::Vec2, 4> ways{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  return action <= Action::right ? std::optional(ways[static_cast<std::size_t>(action)]) : std::nullopt;
}

// The mouse or the first finger, in pixels.
struct Pointer {
  core::Vec2 at{0};
  bool finger = false;
  bool down = false;

  // Since the last tick.
  bool moved = false;
  core::Vec2 dragged{0};
  std::optional<core::Vec2> pressed{};
  std::optional<core::Vec2> released{};
  std::optional<core::Vec2> side_pressed{};  // By the right button, or by a second finger.
};

// What the player is doing as of one tick, whatever they do it with.
struct Controls {
  scene::Rect area;               // Where the game is drawn.
  Device device = Device::mouse;  // The one used last.
  Pointer pointer{};
  core::Vec2 stick{0};  // From -1 to 1, with y down.
  std::array<bool, action_count> held{};
  std::vector<Action> presses{};  // Since the last tick, in order. A stick pushed well over counts as a press.

  bool by_buttons() const { return device == Device::keyboard || device == Device::gamepad; }
  bool pressed(Action action) const { return std::find(presses.begin(), presses.end(), action) != presses.end(); }
  // Includes a press that was over before the tick came.
  bool active(Action action) const { return held[static_cast<std::size_t>(action)] || pressed(action); }

  // The stick if it is in use, or else the direction keys.
  core::Vec2 direction() const {
    if (stick != core::Vec2(0)) return stick;
    const auto axis = [this](Action less, Action more) { return (active(more) ? 1 : 0) - (active(less) ? 1 : 0); };
    return {axis(Action::left, Action::right), axis(Action::up, Action::down)};
  }
};

}  // namespace play
