#pragma once

#include "play/cabinet.h"
#include "play/replay.h"

namespace play {

// A replay being checked and then watched.
class Playback {
 public:
  // Throws core::Refusal if the replay fails inspect().
  Playback(Replay replay, Games games);
  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;

  // Re-simulates up to that many more ticks from the inputs alone, and throws core::Refusal if they do not give the
  // checkpoints. Under earlier rules the checkpoints put the game right instead.
  void check(std::int64_t most_ticks);
  bool checked() const { return checked_; }
  bool earlier_rules() const { return replay_.rules_version < game_.rules_version; }

  // Only once checked().
  void seek(std::int64_t target);
  // Returns false at the end.
  bool play(scene::Cues& cues);

  std::int64_t tick() const { return place_.tick; }
  const Replay& replay() const { return replay_; }
  const Game& game() const { return game_; }
  const Cabinet& cabinet() const { return *cabinet_; }

 private:
  struct Place {
    std::int64_t tick;
    InputReader inputs;
    std::size_t next_checkpoint;
  };

  void simulate();
  void pass_checkpoint();

  Replay replay_;
  const Game& game_;
  std::unique_ptr<Cabinet> cabinet_;
  Place place_;
  std::int64_t keyframe_spacing_;
  std::vector<Place> keyframes_;  // Their states are kept by the cabinet.
  bool checked_ = false;
};

}  // namespace play
