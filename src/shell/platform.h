#pragma once

#include <optional>

#include "audio/speaker.h"
#include "core/random.h"
#include "play/game.h"
#include "shell/event.h"
#include "shell/saves/storage.h"

namespace shell {

struct Display {
  core::Vec2 pixels{1280, 720};
  float pixel_ratio = 1;  // Pixels to one CSS pixel or desktop point.
  float refresh_rate = 60;
  bool touch = false;  // Menus need targets large enough for a finger.
  bool prefers_reduced_motion = false;
};

struct Traits {
  bool can_quit = false;
  bool can_pick_file = false;
  bool has_touch_keyboard = false;
  std::string_view sound_advice{};  // For "how to play".
};

// How the game wants the mouse.
struct PointerMode {
  bool captured = false;
  bool hidden = false;

  bool operator==(const PointerMode&) const = default;
};

// What the shell needs from the desktop or the browser. No call may block.
class Platform {
 public:
  virtual ~Platform() = default;

  virtual Storage& storage() = 0;
  virtual audio::Speaker& speaker() = 0;

  virtual Traits traits() const = 0;
  virtual Display display() const = 0;
  virtual std::int64_t unix_time() const = 0;
  virtual std::string local_date() const = 0;  // 2027-01-31
  virtual std::size_t memory_in_use() const = 0;
  // As printed on the player's own keyboard.
  virtual std::string key_name(Key key) const = 0;
  virtual core::Seed entropy() = 0;

  // A FullscreenEvent follows if it worked.
  virtual void set_fullscreen(bool fullscreen) = 0;
  virtual void set_pointer(PointerMode mode) = 0;
  // Only while it is captured.
  virtual void move_pointer(core::Vec2 to) = 0;
  // Starts TextEvents for a field that holds this text, or with none stops them.
  virtual void edit_text(std::optional<std::string_view> text) = 0;
  // Names the open game, or with no id the launcher.
  virtual void show_place(const play::Game* game) = 0;

  // Hands the player a file, then reports where it went or why it did not.
  virtual void export_file(std::string name, std::string bytes, std::function<void(std::string)> report) = 0;
  // A FileEvent follows if the player picks one.
  virtual void pick_file() = 0;
  virtual void quit() = 0;
};

}  // namespace shell
