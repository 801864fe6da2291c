#include "shell/arcade.h"

#include <algorithm>

namespace shell {

Arcade::Arcade(Platform& host, play::Games games, const Launch& launch)
    : platform(host),
      library(host.storage(), games),
      jukebox(host.speaker()),
      device(host.display().touch && host.traits().has_touch_keyboard ? play::Device::touch : play::Device::mouse),
      fixed_seed_(launch.seed),
      muted_by_launch_(launch.mute) {}

void Arcade::open(std::unique_ptr<Screen> screen) {
  screens_.push_back(std::move(screen));
  stack_changed_ = true;
}

void Arcade::close() {
  if (screens_.size() == 1) return;
  closed_.push_back(std::move(screens_.back()));
  screens_.pop_back();
  stack_changed_ = true;
}

void Arcade::return_to(std::string_view screen_name) {
  while (screens_.size() > 1 && top().name() != screen_name) close();
}

const Screen& Arcade::scenery() const {
  return **std::find_if(screens_.rbegin(), screens_.rend(), [](const auto& screen) { return screen->has_scenery(); });
}

bool Arcade::settle_stack() {
  closed_.clear();
  return std::exchange(stack_changed_, false);
}

const play::Named<int>& Arcade::chosen(const play::Game& game) {
  static const play::Named<int> nothing;
  const auto found = settings().choices.find(game.id);
  return found == settings().choices.end() ? nothing : found->second;
}

void Arcade::choose(const play::Game& game, const play::Choice& choice, int value) {
  change_settings([game_id = std::string(game.id), choice_id = std::string(choice.id), value](Settings& settings) {
    settings.choices[game_id][choice_id] = value;
  });
}

void Arcade::set_muted(bool muted) {
  muted_by_launch_ = false;
  change_settings([muted](Settings& settings) { settings.mute = muted; });
}

play::Frame Arcade::frame_for(const play::Game& game, const Rect& area, play::Showing showing) {
  return {.area = area, .showing = showing, .reduced_motion = reduced_motion(), .chosen = &chosen(game)};
}

std::string Arcade::key_names(play::Action action) {
  std::string names;
  for (const Key key : settings().keys.of(action)) {
    if (key != keys::none) names += (names.empty() ? "" : " or ") + platform.key_name(key);
  }
  return names;
}

void Arcade::export_file(std::string name, std::string bytes) {
  platform.export_file(std::move(name), std::move(bytes),
                       [this](std::string report) { notices.add(std::move(report)); });
}

}  // namespace shell
