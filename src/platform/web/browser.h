#pragma once

#include <map>

#include "audio/synth.h"
#include "render/renderer.h"
#include "shell/shell.h"
#include "web/browser_storage.h"

namespace web {

// The arcade on a page. JavaScript owns the loop and the events, and reaches this through app/web_main.cpp.
class Browser final : public shell::Platform, public audio::Speaker {
 public:
  Browser(play::Games games, shell::Launch launch, std::string instance, const shell::Display& display);

  // Returns whether it drew anything.
  bool frame(shell::Time now);
  void set_display(const shell::Display& display) { display_ = display; }
  // There are none at first. Whenever they come, the latest picture is drawn at once.
  void set_graphics(bool available);
  void name_key(shell::Key key, std::string name) { key_names_[key] = std::move(name); }
  shell::Shell& shell() { return *shell_; }

  BrowserStorage& storage() override { return storage_; }
  audio::Speaker& speaker() override { return *this; }
  shell::Traits traits() const override;
  shell::Display display() const override { return display_; }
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
  void pick_file() override;
  void quit() override {}  // A page is closed by its browser.
  void play(const scene::Sound& sound, const audio::Playing& how) override;
  void loop(const scene::Tune* tune, float gain) override;

 private:
  BrowserStorage storage_;
  audio::Studio studio_;  // For music only: the page keeps the effects.
  shell::Display display_;
  std::map<shell::Key, std::string> key_names_;
  std::optional<render::Renderer> renderer_;
  bool has_graphics_ = false;
  std::optional<shell::Shell> shell_;
};

}  // namespace web
