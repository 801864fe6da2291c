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

// Loads the library, lets `work` use it, and waits until all is stored.
void with_library(const std::function<void(shell::Library&)>& work) {
  desktop::FolderStorage storage(desktop::data_folder());
  shell::Library library(storage, games());
  std::string notices;
  library.store().notify = [&notices](const std::string& notice) { notices += (notices.empty() ? "" : " ") + notice; };
  library.refresh();
  storage.finish();
  work(library);
  storage.finish();
  if (!notices.empty()) throw core::Refusal(notices);
}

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
  with_library([&path](shell::Library& library) {
    shell::export_backup(
        library, [&path](const std::string& text) { naming_file(path, [&] { desktop::write_file(path, text); }); });
  });
}

void import_data(const std::string& path) {
  with_library([&path](shell::Library& library) {
    naming_file(path, [&] { shell::import_backup(library, desktop::read_file(path, shell::largest_file)); });
  });
}

}  // namespace app
