#include "play/run.h"

#include <utility>

namespace play {
namespace {

bool checkpoint_due(std::int64_t tick, const Game& game) {
  return tick > 0 && tick % (std::int64_t{game.seconds_between_checkpoints} * game.ticks_per_second) == 0;
}

void end_with_checkpoint(Replay& replay, const Cabinet& cabinet) {
  if (replay.checkpoints.empty() || replay.checkpoints.back().tick != replay.ticks) {
    replay.checkpoints.push_back({replay.ticks, cabinet.save()});
  }
}

}  // namespace

Run::Run(const Game& game, const Options& options, core::Seed seed)
    : game_(&game),
      cabinet_(game.open(options, seed)),
      replay_{.game = std::string(game.id), .rules_version = game.rules_version, .options = options, .seed = seed} {}

Run::Run(const Game& game, Replay suspended)
    : game_(&game),
      cabinet_(game.open(suspended.options, suspended.seed)),
      inputs_(std::exchange(suspended.inputs, {})),
      replay_(std::move(suspended)) {
  cabinet_->load(replay_.checkpoints.back().state);
  // Where the rules have changed since, this checkpoint is what lets the replay follow the run across the change.
  const bool same_rules = replay_.rules_version == game.rules_version;
  if (same_rules && !checkpoint_due(replay_.ticks, game)) replay_.checkpoints.pop_back();
  notice_ending();
}

void Run::play(const InputCode& input, scene::Cues& cues) {
  cabinet_->play(input, cues);
  if (!over()) record(input);
}

void Run::simulate(const InputCode& input) {
  cabinet_->simulate(input);
  record(input);
}

Replay Run::replay() const {
  Replay replay = replay_;
  replay.inputs = inputs_.text();
  replay.score = standing().score;
  end_with_checkpoint(replay, *cabinet_);
  return replay;
}

void Run::record(const InputCode& input) {
  inputs_.append(input);
  if (checkpoint_due(++replay_.ticks, *game_)) end_with_checkpoint(replay_, *cabinet_);
  notice_ending();
}

void Run::notice_ending() {
  const Standing now = cabinet_->standing();
  if (!now.finished && replay_.ticks < most_ticks(*game_)) return;
  ending_ = now;
  end_with_checkpoint(replay_, *cabinet_);
}

}  // namespace play
