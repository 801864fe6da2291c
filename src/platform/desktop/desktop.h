#pragma once

#include "desktop/folder_storage.h"
#include "desktop/sdl_input.h"
#include "desktop/sound_device.h"
#include "desktop/window.h"
#include "shell/shell.h"

namespace desktop {

// The arcade in a window.
class Desktop final : public shell::Platform {
 public:
  Desktop(play::Games games, shell::Launch launch, fs::path folder, std::optional<glm::ivec2> offscreen_size = {});
  // Saves what is in play, and waits until it is written.
  ~Desktop() override;

  // Until the player quits.
  void run();
  // Takes in events, and draws if anything changed. Returns true if it drew.
  bool turn(shell::Time now);
  shell::Shell& shell() { return *shell_; }

  FolderStorage& storage() override { return storage_; }
  audio::Speaker& speaker() override { return sound_; }
  shell::Traits traits() const override { return {.can_quit = true}; }
  shell::Display display() const override;
  std::int64_t unix_time() const override;
  std::string local_date() const override;
  std::size_t memory_in_use() const override;
  std::string key_name(shell::Key key) const override;
  core::Seed entropy() override;
  void set_fullscreen(bool fullscreen) override;
  void set_pointer(shell::PointerMode mode) override;
  void move_pointer(core::Vec2 to) override;
  void edit_text(std::optional<std::string_view> text) override;
  void show_place(const play::Game* game) override;
  void export_file(std::string name, std::string bytes, std::function<void(std::string)> report) override;
  void pick_file() override {}  // SDL2 has no file dialog; files are dropped on the window.
  void quit() override { quitting_ = true; }

 private:
  void take_events(shell::Time now);

  FolderStorage storage_;
  Window window_;
  SoundDevice sound_;
  SdlInput input_;
  bool prefers_reduced_motion_;
  std::optional<shell::Shell> shell_;
  std::vector<shell::Event> events_;
  std::optional<shell::Time> last_turn_;
  bool has_drawn_ = false;
  bool quitting_ = false;
};

}  // namespace desktop
