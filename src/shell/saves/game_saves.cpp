#include "shell/saves/game_saves.h"

#include <fmt/core.h>

#include "core/checksum.h"

namespace shell {
namespace {

bool among(const std::vector<std::string>& ids, std::string_view id) {
  return std::find(ids.begin(), ids.end(), id) != ids.end();
}

std::string replay_folder(const play::Game& game) { return fmt::format("{}/replays/", game.id); }

std::string replay_file_of(const play::Game& game, const std::string& id) {
  return fmt::format("{}{}{}", replay_folder(game), id, play::replay_extension);
}

void remove_unlisted_replays(Transaction& files, const play::Game& game, const std::string& book_file,
                             const ScoreBook& before, const ScoreBook& after) {
  // Replays that a damaged book may have listed are kept for as long as that book is.
  const auto is_damaged_book = [&](const std::string& name) { return name.starts_with(book_file + ".damaged"); };
  const auto sets_book_aside = [&](const Transaction::Change& change) {
    return change.kind == Transaction::Change::Kind::rename && change.name == book_file;
  };
  const bool keep_strays = std::any_of(files.names.begin(), files.names.end(), is_damaged_book) ||
                           std::any_of(files.changes.begin(), files.changes.end(), sets_book_aside);
  const std::string folder = replay_folder(game);
  const std::vector<std::string> ids_before = before.ids();
  const std::vector<std::string> ids_after = after.ids();
  for (const std::string& name : files.names) {
    if (!name.starts_with(folder) || !name.ends_with(play::replay_extension)) continue;
    const std::string id = name.substr(folder.size(), name.size() - folder.size() - play::replay_extension.size());
    if (among(ids_after, id)) continue;
    if (among(ids_before, id) || (!keep_strays && is_result_id(id))) files.remove(name);
  }
}

}  // namespace

std::string scores_file(const play::Game& game) { return fmt::format("{}/scores.json", game.id); }

std::string new_run_id(std::int64_t unix_time, std::uint64_t entropy) {
  return fmt::format("{:09x}{:07x}", unix_time, entropy & 0xfffffff);
}

GameSaves::GameSaves(Store& store, const play::Game& game)
    : store_(store),
      game_(game),
      scores_(store, scores_file(game)),
      profile_(store, fmt::format("{}/profile.json", game.id)),
      suspended_(store, game) {
  scores_.prepare_save = [this] { return prepare_save(); };
}

play::Goal GameSaves::goal(const play::Mode& mode) const {
  const std::vector<Result>& table = scores_->table(mode.id);
  return mode.goal(table.empty() ? 0 : table.front().score);
}

void GameSaves::refresh() {
  scores_.sync();
  profile_.sync();
  suspended_.refresh([this](const SuspendedRun& run) { return scores_->has_overtaken(run.id, run.replay->ticks); });
}

Result GameSaves::finish(const SuspendedRun& run, const play::Standing& standing, std::string name, std::string date) {
  // The inputs are part of the id in case two windows each continued the same run.
  Result result{.id = fmt::format("{}-{:08x}", run.id, core::checksum(run.replay->inputs) >> 32),
                .mode = run.replay->options.mode,
                .name = std::move(name),
                .date = std::move(date),
                .score = standing.score,
                .stage = standing.stage,
                .ticks = run.replay->ticks};
  unsaved_replays_[result.id] = [replay = run.replay] { return play::to_text(*replay); };
  for (std::string& file : suspended_.release()) ended_run_files_.push_back(std::move(file));
  scores_.change([result, scored = game_.find_mode(result.mode)->scored](ScoreBook& book) {
    if (scored) book.add_score(result);
    book.add_recent(result);
  });
  return result;
}

void GameSaves::rename(const std::string& id, const std::string& name) {
  scores_.change([id, name](ScoreBook& book) { book.rename(id, name); });
}

// Only what the player saw is cleared: not a score that another window adds meanwhile.
void GameSaves::clear_table(const std::string& mode) {
  scores_.change([mode, seen = scores_->ids()](ScoreBook& book) {
    std::erase_if(book.tables[mode], [&seen](const Result& result) { return among(seen, result.id); });
  });
}

void GameSaves::raise(const play::Profile& profile) {
  profile_.change([profile](ProfileFile& stored) { stored.merge(profile); });
}

void GameSaves::merge(const ScoreBook& scores, const play::Named<std::string>& replays) {
  for (const auto& replay : replays) {
    unsaved_replays_[replay.first] = [text = std::make_shared<const std::string>(replay.second)] { return *text; };
  }
  scores_.change([scores](ScoreBook& book) {
    for (const auto& [mode, table] : scores.tables) {
      for (const Result& result : table) book.add_score(result);
    }
    for (const Result& result : scores.recent) book.add_recent(result);
  });
}

bool GameSaves::has_replay(const std::string& id) const {
  return unsaved_replays_.contains(id) || store_.exists(replay_file(id));
}

void GameSaves::read_replays(const std::vector<std::string>& ids, std::function<void(play::Named<std::string>)> done) {
  std::vector<std::string> files;
  files.reserve(ids.size());
  for (const std::string& id : ids) files.push_back(replay_file(id));
  auto texts = std::make_shared<play::Named<std::string>>();
  store_.visit(
      files,
      [ids, files, texts](Visit& visit) {
        for (std::size_t i = 0; i < ids.size(); ++i) {
          const auto found = visit.files.contents.find(files[i]);
          if (found != visit.files.contents.end() && found->second) (*texts)[ids[i]] = std::move(*found->second);
        }
      },
      [ids, texts, unsaved = unsaved_replays_, done = std::move(done)](bool /*saved*/) {
        for (const auto& [id, text] : unsaved) {
          if (among(ids, id) && !texts->contains(id)) (*texts)[id] = text();
        }
        done(std::move(*texts));
      });
}

std::vector<std::string> GameSaves::expendable_files() const {
  std::vector<std::string> files;
  for (const Result& result : scores_->recent) {
    if (!scores_->lists(result.id)) files.push_back(replay_file(result.id));
  }
  return files;
}

// In an order that is safe to be killed in: a replay before the book that lists it, and removals last.
Synced<ScoreBook>::Save GameSaves::prepare_save() {
  std::erase_if(unsaved_replays_, [this, ids = scores_->ids()](const auto& replay) {
    return store_.exists(replay_file(replay.first)) || !among(ids, replay.first);
  });
  return [&game = game_, book_file = scores_.name(), replays = unsaved_replays_, ended = ended_run_files_](
             Visit& visit, const ScoreBook& before, const ScoreBook& after) {
    Transaction& files = visit.files;
    for (const auto& [id, text] : replays) {
      const std::string file = replay_file_of(game, id);
      if (!among(after.ids(), id) || files.exists(file)) continue;
      if (!visit.short_of_space) {
        files.write(file, text());
      } else if (after.lists(id)) {
        visit.notices.emplace_back("Storage is nearly full: scores are saved without their replays.");
      }
    }
    files.write(book_file, play::to_text(after));
    for (const std::string& file : ended) {
      if (files.exists(file)) files.remove(file);
    }
    remove_unlisted_replays(files, game, book_file, before, after);
  };
}

std::string GameSaves::replay_file(const std::string& id) const { return replay_file_of(game_, id); }

}  // namespace shell
