#include "shell/saves/library.h"

namespace shell {

Library::Library(Storage& storage, play::Games games) : games_(games), store_(storage) {
  for (const play::Game* game : games) saves_.emplace_back(store_, *game);
  store_.expendable = [this] {
    std::vector<std::string> files;
    for (const GameSaves& saves : saves_) {
      for (std::string& file : saves.expendable_files()) files.push_back(std::move(file));
    }
    return files;
  };
}

GameSaves& Library::saves(const play::Game& game) {
  return *std::find_if(saves_.begin(), saves_.end(),
                       [&game](const GameSaves& saves) { return &saves.game() == &game; });
}

void Library::refresh() {
  settings_.sync();
  for (GameSaves& saves : saves_) saves.refresh();
}

}  // namespace shell
