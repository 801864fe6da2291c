#pragma once

#include "play/frame.h"
#include "shell/jukebox.h"
#include "shell/saves/library.h"
#include "shell/screen.h"
#include "shell/ui/notices.h"

namespace shell {

// What the command line or the page's address asks for.
struct Launch {
  const play::Game* game = nullptr;
  std::optional<core::Seed> seed{};
  bool fullscreen = false;
  bool mute = false;
  std::optional<FileEvent> file{};
};

// What screens share, and the stack that holds them.
class Arcade {
 public:
  Arcade(Platform& host, play::Games games, const Launch& launch);

  void open(std::unique_ptr<Screen> screen);
  void close();
  // Closes every screen above the one of that name.
  void return_to(std::string_view screen_name);
  Screen& top() const { return *screens_.back(); }
  // The uppermost screen that has any.
  const Screen& scenery() const;
  const std::vector<std::unique_ptr<Screen>>& screens() const { return screens_; }
  // A screen usually closes itself, so it is destroyed only here. Returns true if the stack has changed.
  bool settle_stack();

  const Settings& settings() { return *library.settings(); }
  void change_settings(Synced<Settings>::Change change) { library.settings().change(std::move(change)); }
  const play::Named<int>& chosen(const play::Game& game);
  void choose(const play::Game& game, const play::Choice& choice, int value);

  bool muted() { return muted_by_launch_ || settings().mute; }
  void set_muted(bool muted);
  bool reduced_motion() { return settings().reduced_motion.value_or(platform.display().prefers_reduced_motion); }

  core::Seed next_seed() { return fixed_seed_ ? *fixed_seed_ : platform.entropy() >> 32; }
  // A game's frame with the player's preferences filled in.
  play::Frame frame_for(const play::Game& game, const Rect& area, play::Showing showing);
  std::string key_names(play::Action action);
  void export_file(std::string name, std::string bytes);

  Platform& platform;
  Library library;
  Jukebox jukebox;
  Notices notices;
  play::Device device = play::Device::mouse;
  std::optional<Vec2> mouse;
  bool fullscreen = false;
  bool focused = true;
  // The first picture leaves out what is slow to prepare, such as games' shaders and music, so that it comes at once.
  bool has_drawn = false;

 private:
  std::optional<core::Seed> fixed_seed_;
  bool muted_by_launch_;
  bool stack_changed_ = false;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> closed_;
};

}  // namespace shell
