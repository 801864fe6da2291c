#pragma once

#include <list>

#include "shell/saves/game_saves.h"
#include "shell/saves/settings.h"

namespace shell {

// Everything that is stored. It answers from memory at once, and saves in the background.
class Library {
 public:
  Library(Storage& storage, play::Games games);

  Store& store() { return store_; }
  Synced<Settings>& settings() { return settings_; }
  GameSaves& saves(const play::Game& game);
  play::Games games() const { return games_; }

  // Loads, or takes in what other instances have stored.
  void refresh();

 private:
  play::Games games_;
  Store store_;
  Synced<Settings> settings_{store_, "settings.json"};
  std::list<GameSaves> saves_;
};

}  // namespace shell
