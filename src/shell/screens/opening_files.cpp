#include <fmt/core.h>

#include "core/text.h"
#include "shell/saves/backup.h"
#include "shell/screens/screens.h"

namespace shell {
namespace {

void show_replay(Arcade& arcade, std::string_view text) {
  ScreenPointer viewer = viewer_screen(arcade, text);
  if (arcade.top().name() == viewer->name()) arcade.close();
  arcade.open(std::move(viewer));
}

}  // namespace

void watch_result(Arcade& arcade, const play::Game& game, const std::string& result_id) {
  const Screen* asker = &arcade.top();
  arcade.library.saves(game).read_replays({result_id}, [&arcade, asker](const play::Named<std::string>& texts) {
    if (&arcade.top() != asker) return;  // The player has moved on.
    if (texts.empty()) return arcade.notices.add("The replay of that run is no longer stored.");
    try {
      show_replay(arcade, texts.begin()->second);
    } catch (const core::Refusal& refusal) {
      arcade.notices.add(fmt::format("This replay was refused: {}.", refusal.what()));
    }
  });
}

void open_file(Arcade& arcade, const FileEvent& file) {
  const std::string name = core::printable(file.name, 60);
  try {
    if (!file.problem.empty()) throw core::Refusal(file.problem);
    if (!is_backup(file.bytes)) return show_replay(arcade, file.bytes);
    import_backup(arcade.library, file.bytes);
    arcade.notices.add(fmt::format("Imported {}.", name));
  } catch (const core::Refusal& refusal) {
    arcade.notices.add(fmt::format("{} was refused: {}.", name, refusal.what()));
  }
}

}  // namespace shell
