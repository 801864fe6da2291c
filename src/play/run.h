#pragma once

#include "play/cabinet.h"
#include "play/replay.h"

namespace play {

// A game being played, and recorded as it goes.
class Run {
 public:
  Run(const Game& game, const Options& options, core::Seed seed);
  // Carries on from the end of a replay that has passed inspect().
  Run(const Game& game, Replay suspended);

  // One tick. Once the run is over it still moves the picture, but is not recorded.
  void play(const InputCode& input, scene::Cues& cues);
  // One tick that nobody sees. The run must not be over.
  void simulate(const InputCode& input);

  // The game has ended, or has lasted as long as a replay can.
  bool over() const { return ending_.has_value(); }
  Standing standing() const { return ending_ ? *ending_ : cabinet_->standing(); }
  std::int64_t ticks() const { return replay_.ticks; }
  const Options& options() const { return replay_.options; }
  const Game& game() const { return *game_; }
  Cabinet& cabinet() const { return *cabinet_; }

  Replay replay() const;

 private:
  void record(const InputCode& input);
  void notice_ending();

  const Game* game_;
  std::unique_ptr<Cabinet> cabinet_;
  InputWriter inputs_;
  Replay replay_;  // Without its inputs, and without its last checkpoint until the run is over.
  std::optional<Standing> ending_;
};

}  // namespace play
