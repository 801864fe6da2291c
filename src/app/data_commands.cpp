#include "app/commands.h"
#include "app/games.h"
#include "app/naming_file.h"
#include "desktop/folder_storage.h"
#include "shell/saves/backup.h"

namespace app {
namespace {

void print_table(const play::Game& game, const play::Mode& mode, const std::vector<shell::Result>& table) {
  fmt::print("{}: {}\n", game.id, mode.id);
  if (table.empty()) fmt::print("  no scores yet\n");
  int rank = 0;
  for (const shell::Result& result : table) {
    const std::string stage = result.stage == 0 ? "" : fmt::format("{} {:<3} ", game.stage_name, result.stage);
    fmt::print("{:>4} {:>9}  {}{}  {}\n", ++rank, result.score, stage, core::printable(result.date),
               core::printable(result.name));
  }
}

// Reads without the library, so that looking changes nothing on the disk.
void print_scores_of(const play::Game& game) {
  const desktop::fs::path path = desktop::data_folder() / shell::scores_file(game);
  const shell::ScoreBook book = naming_file(path, [&] {
    if (!desktop::fs::exists(path)) return shell::ScoreBook();
    return shell::Synced<shell::ScoreBook>::parse(desktop::read_file(path, shell::ScoreBook::format.most_bytes));
  });
  for (const play::Mode& mode : game.modes) {
    if (mode.scored) print_table(game, mode, book.table(mode.id));
  }
}

// The saved data, loaded. What a player would be told goes to standard error.
struct OpenLibrary {
  OpenLibrary() {
    library.store().notify = [](const std::string& notice) {
      fmt::print(stderr, "afterflash: {}\n", core::printable(notice, 1000));
    };
    library.refresh();
    settle("nothing was done");
  }

  void settle(std::string_view otherwise) {
    storage.finish();
    if (library.store().has_failed())
      throw core::Refusal(fmt::format("the saved data cannot all be used, so {}", otherwise));
  }

  desktop::FolderStorage storage{desktop::data_folder()};
  shell::Library library{storage, games()};
};

}  // namespace

void print_scores(const play::Game* game) {
  std::string problems;
  for (const play::Game* each : game ? play::Games(&game, 1) : games()) {
    try {
      print_scores_of(*each);
    } catch (const core::Refusal& refusal) {
      problems += fmt::format("{}{}", problems.empty() ? "" : "; ", refusal.what());
    }
  }
  if (!problems.empty()) throw core::Refusal(problems);
}

void export_data(const std::string& path) {
  // Typing "export" for "import" must not cost a backup.
  naming_file(path, [&] {
    if (desktop::fs::is_regular_file(path) && desktop::fs::file_size(path) > 0)
      throw core::Refusal("it exists already; name a new file");
  });
  OpenLibrary saves;
  std::string backup;
  shell::export_backup(saves.library, [&backup](std::string text) { backup = std::move(text); });
  saves.settle("nothing was exported");
  naming_file(path, [&] { desktop::write_file(path, backup); });
}

void import_data(const std::string& path) {
  OpenLibrary saves;
  naming_file(path, [&] { shell::import_backup(saves.library, desktop::read_file(path, shell::largest_file)); });
  saves.settle("the import is incomplete");
  fmt::print(stderr, "Imported {}.\n", core::printable(path));
}

}  // namespace app
