#pragma once

#include "play/frame.h"
#include "shell/saves/score_book.h"
#include "shell/saves/suspended_slot.h"
#include "shell/saves/synced.h"

namespace shell {

struct ProfileFile : play::Profile {
  static constexpr play::Format format{.name = "afterflash-profile"};
  void check() {}
};

std::string scores_file(const play::Game& game);

// Sorts by time, and is unique across instances.
std::string new_run_id(std::int64_t unix_time, std::uint64_t entropy);

// All that is stored for one game, in a folder named after it.
class GameSaves {
 public:
  GameSaves(Store& store, const play::Game& game);

  const play::Game& game() const { return game_; }
  const ScoreBook& scores() const { return *scores_; }
  const play::Profile& profile() const { return *profile_; }
  play::Goal goal(const play::Mode& mode) const;
  SuspendedSlot& suspended() { return suspended_; }

  // Takes in what other instances have stored.
  void refresh();

  // Files a run as ended, in place of the suspended one, and returns its entry. The score is stored at once, under a
  // name that rename() can correct, so that nothing is lost while the player types.
  Result finish(const SuspendedRun& run, const play::Standing& standing, std::string name, std::string date);
  void rename(const std::string& id, const std::string& name);
  void clear_table(const std::string& mode);
  void raise(const play::Profile& profile);
  void merge(const ScoreBook& scores, const play::Named<std::string>& replays);

  bool has_replay(const std::string& id) const;
  // Gives the text of each of these replays that can be read, by id.
  void read_replays(const std::vector<std::string>& ids, std::function<void(play::Named<std::string>)> done);
  // The replays of recent runs that no table lists.
  std::vector<std::string> expendable_files() const;

 private:
  using LazyText = std::function<std::string()>;

  Synced<ScoreBook>::Save prepare_save();
  std::string replay_file(const std::string& id) const;

  Store& store_;
  const play::Game& game_;
  Synced<ScoreBook> scores_;
  Synced<ProfileFile> profile_;
  SuspendedSlot suspended_;
  play::Named<LazyText> unsaved_replays_;
  std::vector<std::string> ended_run_files_;
};

}  // namespace shell
