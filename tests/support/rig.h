#pragma once

#include "shell/shell.h"
#include "support/memory_storage.h"
#include "support/samples.h"

namespace support {

using namespace std::chrono_literals;

// A platform that only takes notes.
class FakePlatform final : public shell::Platform, public audio::Speaker {
 public:
  explicit FakePlatform(Disk& disk) : memory(disk), random_(disk.instances_ever) {}

  shell::Storage& storage() override { return memory; }
  audio::Speaker& speaker() override { return *this; }
  shell::Traits traits() const override { return its_traits; }
  shell::Display display() const override { return its_display; }
  std::int64_t unix_time() const override { return 1'800'000'000 + ++clock_readings; }
  std::string local_date() const override { return "2027-01-15"; }
  std::size_t memory_in_use() const override { return 42'000'000; }
  std::string key_name(shell::Key key) const override;
  core::Seed entropy() override { return random_.next(); }
  void set_fullscreen(bool on) override { fullscreen = on; }
  void set_pointer(shell::PointerMode mode) override { pointer = mode; }
  void move_pointer(core::Vec2 to) override { pointer_moved_to = to; }
  void edit_text(std::optional<std::string_view> text) override { typing = text.has_value(); }
  void show_place(const play::Game* game) override { place = game ? game->id : ""; }
  void export_file(std::string name, std::string bytes, std::function<void(std::string)> /*report*/) override {
    exported = {std::move(name), std::move(bytes)};
  }
  void pick_file() override {}
  void quit() override { has_quit = true; }
  void play(const scene::Sound& /*sound*/, const audio::Playing& how) override { sounds.push_back(how); }
  void loop(const scene::Tune* tune, float gain) override { music_gain = tune ? gain : 0; }

  MemoryStorage memory;
  shell::Traits its_traits{.can_quit = true};
  shell::Display its_display{{700, 500}};
  bool azerty = false;
  bool fullscreen = false;
  bool typing = false;
  bool has_quit = false;
  shell::PointerMode pointer;
  std::optional<core::Vec2> pointer_moved_to;
  std::string place;
  shell::FileEvent exported;
  std::vector<audio::Playing> sounds;
  float music_gain = 0;

 private:
  static inline std::int64_t clock_readings = 0;
  core::Random random_;
};

bool shows(const scene::DrawList& picture, std::string_view words);
// In pixels, if the page has a widget of that label that can be pressed.
std::optional<scene::Rect> find_widget(shell::Shell& shell, std::string_view label);

// The arrows that lead to a widget, and then the press. Throws if there are none.
std::vector<shell::Command> route_to(shell::Shell& shell, std::string_view label);

// Anything that a platform might send.
shell::Event monkey_event(core::Random& random, core::Vec2 pixels);

// The whole arcade on a scripted clock, worked only by the events that a platform would send.
class Rig {
 public:
  explicit Rig(Disk& disk, shell::Launch launch = {}, const shell::Display& display = {{700, 500}});

  void send(const shell::Event& event) { shell.handle(event, now); }
  // Draws frames at the display's rate. Returns how many had anything new.
  int wait(shell::Time time);
  void wait_for(std::string_view screen_name, shell::Time at_most = 60s);

  void key(shell::Key key);
  void pad(shell::PadButton button);
  void point(core::Vec2 at, bool finger = false);
  // Goes to a widget and presses it, with that device alone. Throws if it cannot be reached.
  void press(std::string_view label, play::Device device = play::Device::mouse);

  std::string_view screen() { return shell.arcade().top().name(); }
  bool shows(std::string_view words) const { return support::shows(shell.picture(), words); }
  shell::GameSaves& saves(std::string_view game_id) { return shell.arcade().library.saves(game(game_id)); }
  // Pauses if need be.
  play::Replay run_so_far();

  FakePlatform platform;
  shell::Shell shell;
  shell::Time now{};

 private:
  void scroll_to(std::size_t widget, bool finger);

  std::int64_t frames_ = 0;
};

}  // namespace support
