#include "shell/saves/backup.h"

#include <fmt/core.h>

#include "core/text.h"

namespace shell {
namespace {

// Each document is carried as its own text, so that it keeps its own version and limits.
struct GameBackup {
  std::string scores;
  std::string profile;
  play::Named<std::string> replays{};    // By result id.
  play::Named<std::string> suspended{};  // By run id.

  void fields(auto& field) {
    field("scores", scores);
    field("profile", profile);
    field("replays", replays);
    field("suspended", suspended);
  }
};

struct Backup {
  static constexpr play::Format format{.name = "afterflash-backup", .most_bytes = largest_file, .checksummed = true};

  std::string settings;
  play::Named<GameBackup> games{};

  void fields(auto& field) {
    field("settings", settings);
    field("games", games);
  }
};

// Parses one game's part now, and returns the step that stores it.
std::function<void()> prepare_import(Library& library, const std::string& id, const GameBackup& part) {
  const play::Game* game = play::find_game(library.games(), id);
  if (!game) throw core::Refusal(fmt::format(R"(this release has no game "{}")", core::printable(id, 40)));
  std::vector<SuspendedRun> runs;
  for (const auto& [run_id, text] : part.suspended) {
    if (!is_result_id(run_id) || run_id.find('-') != std::string::npos)
      throw core::Refusal("a run has an impossible id");
    runs.push_back({run_id, std::make_shared<const play::Replay>(play::from_text<play::Replay>(text))});
    play::inspect(*runs.back().replay, std::array{game});
  }
  return [&saves = library.saves(*game), &part, runs, scores = Synced<ScoreBook>::parse(part.scores),
          profile = Synced<ProfileFile>::parse(part.profile)] {
    saves.merge(scores, part.replays);
    saves.raise(profile);
    for (const SuspendedRun& run : runs) saves.suspended().add(run);
    saves.refresh();
  };
}

}  // namespace

bool is_backup(std::string_view text) {
  return text.substr(0, 200).find(Backup::format.name) != std::string_view::npos;
}

void export_backup(Library& library, const std::function<void(std::string)>& done) {
  auto backup = std::make_shared<Backup>(Backup{play::to_text(*library.settings())});
  auto games_left = std::make_shared<std::size_t>(library.games().size());
  for (const play::Game* game : library.games()) {
    GameSaves& saves = library.saves(*game);
    GameBackup& part = backup->games[std::string(game->id)];
    part.scores = play::to_text(saves.scores());
    part.profile = play::to_text(ProfileFile{saves.profile()});
    // Jobs end in the order they were begun.
    saves.suspended().read_all([backup, &part](play::Named<std::string> runs) { part.suspended = std::move(runs); });
    saves.read_replays(saves.scores().ids(), [backup, &part, games_left, done](play::Named<std::string> replays) {
      part.replays = std::move(replays);
      if (--*games_left == 0) done(play::to_text(*backup));
    });
  }
}

void import_backup(Library& library, std::string_view text) {
  const auto backup = play::from_text<Backup>(text);
  const Settings settings = Synced<Settings>::parse(backup.settings);
  std::vector<std::function<void()>> steps;
  for (const auto& [id, part] : backup.games) steps.push_back(prepare_import(library, id, part));

  for (const auto& step : steps) step();
  library.settings().change([settings](Settings& stored) {
    const bool fullscreen = stored.fullscreen;  // That belongs to the screen, not to the player.
    stored = settings;
    stored.fullscreen = fullscreen;
  });
}

}  // namespace shell
