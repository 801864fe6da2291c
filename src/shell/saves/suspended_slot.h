#pragma once

#include "play/replay.h"
#include "shell/saves/store.h"

namespace shell {

struct SuspendedRun {
  std::string id;
  std::shared_ptr<const play::Replay> replay;
};

// The run of one game that this instance can continue.
//
// Each instance writes a file of its own, GAME/suspended-RUN-INSTANCE.afreplay, and looks at another's only once that
// instance is gone. So two windows never overwrite each other, and a killed one's run is found by the next.
class SuspendedSlot {
 public:
  SuspendedSlot(Store& store, const play::Game& game) : store_(store), game_(game) {}

  const std::optional<SuspendedRun>& run() const { return run_; }

  // Looks for a run left by an instance that is gone. `has_ended` is asked about each, on the shell's thread.
  void refresh(std::function<bool(const SuspendedRun&)> has_ended);
  // Gives the text of every instance's suspended run, by id.
  void read_all(std::function<void(play::Named<std::string>)> done);
  void save(SuspendedRun run);
  bool saving() const { return saves_under_way_ > 0; }
  // Stores a run for this or a later instance to find, without touching the present one. Of two copies of
  // one run, the one that has got further is kept.
  void add(const SuspendedRun& run);
  // Forgets the run, and returns the names of its files for the caller to remove once it is safe to.
  std::vector<std::string> release();

 private:
  std::string prefix() const;
  std::string file_name(const std::string& run_id, std::string_view instance) const;

  Store& store_;
  const play::Game& game_;
  std::optional<SuspendedRun> run_;
  std::string inherited_file_;            // Where the run came from, if from another instance.
  std::optional<SuspendedRun> unstored_;  // One that was added, but could not be written.
  bool owned_ = false;
  int saves_under_way_ = 0;
  int generation_ = 0;  // So that a slow refresh cannot undo what happened after it began.
};

}  // namespace shell
