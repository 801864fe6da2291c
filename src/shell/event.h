#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>

#include "core/vec.h"

// Everything from outside reaches the shell as one of these, so a test can script all that a person can do.
namespace shell {

// From any fixed moment.
using Time = std::chrono::nanoseconds;

inline float seconds(Time time) { return std::chrono::duration<float>(time).count(); }

// A key's position, whatever is printed on it: its USB HID usage, which is also its SDL scancode.
using Key = int;

namespace keys {
constexpr Key none = 0, a = 4, d = 7, p = 19, s = 22, w = 26, x = 27;
constexpr Key enter = 40, escape = 41, backspace = 42, tab = 43, space = 44, comma = 54, period = 55;
constexpr Key f3 = 60, f11 = 68, right = 79, left = 80, down = 81, up = 82, keypad_enter = 88, left_shift = 225;
}  // namespace keys

// By position, with the names that an Xbox pad gives them.
enum class PadButton { a, b, x, y, start, up, down, left, right };

// The left mouse button or the first finger, in pixels.
struct PointerEvent {
  enum class Kind { move, down, up, cancel };
  Kind kind = Kind::move;
  core::Vec2 at{0};
  bool finger = false;
};

// A press of the right mouse button, or of a second finger while the first is down.
struct SidePressEvent {
  core::Vec2 at{0};
};

struct WheelEvent {
  float notches_down = 0;
};

struct KeyEvent {
  Key key = keys::none;
  bool down = true;
  bool repeat = false;
  bool shift = false;
};

struct TextEvent {
  std::string text;
  bool replaces = false;  // It is the whole field, from an editor of the platform's own.
};

struct PadButtonEvent {
  PadButton button = PadButton::a;
  bool down = true;
};

struct PadStickEvent {
  core::Vec2 tilt{0};
};

// The pad was unplugged, or the pointer's capture or the graphics were taken away.
struct InterruptionEvent {};

struct FocusEvent {
  bool focused = true;
};

// The picture must be drawn again: the window changed size or was uncovered.
struct RedrawEvent {};

struct FullscreenEvent {
  bool fullscreen = false;
};

// A file that was dropped on the window or picked.
struct FileEvent {
  std::string name;
  std::string bytes{};
  std::string problem{};  // Why it could not be read.
};

// The browser's history moved to a game, or with no id to the launcher.
struct PlaceEvent {
  std::string game;
};

using Event = std::variant<PointerEvent, SidePressEvent, WheelEvent, KeyEvent, TextEvent, PadButtonEvent, PadStickEvent,
                           InterruptionEvent, FocusEvent, RedrawEvent, FullscreenEvent, FileEvent, PlaceEvent>;

// What an event has newly pressed, if it is a press of that kind.
inline std::optional<Key> key_pressed(const Event& event) {
  const auto* key = std::get_if<KeyEvent>(&event);
  if (!key || !key->down || key->repeat) return std::nullopt;
  return key->key;
}

inline std::optional<PadButton> button_pressed(const Event& event) {
  const auto* pad = std::get_if<PadButtonEvent>(&event);
  if (!pad || !pad->down) return std::nullopt;
  return pad->button;
}

inline std::optional<core::Vec2> point_pressed(const Event& event) {
  const auto* pointer = std::get_if<PointerEvent>(&event);
  if (!pointer || pointer->kind != PointerEvent::Kind::down) return std::nullopt;
  return pointer->at;
}

inline bool is_press(const Event& event) { return key_pressed(event) || button_pressed(event) || point_pressed(event); }

}  // namespace shell
