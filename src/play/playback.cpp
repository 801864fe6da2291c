#include "play/playback.h"

#include <fmt/core.h>

namespace play {
namespace {

constexpr std::int64_t most_keyframes = 512;
// After a seek the view is shown this much of the run-up, so that trails and particles are as they were.
constexpr std::int64_t run_up_seconds = 1;

}  // namespace

Playback::Playback(Replay replay, Games games)
    : replay_(std::move(replay)),
      game_(inspect(replay_, games)),
      cabinet_(game_.open(replay_.options, replay_.seed)),
      place_{0, InputReader(replay_.inputs), 0},
      keyframe_spacing_(std::max<std::int64_t>(replay_.ticks / most_keyframes, game_.ticks_per_second)) {
  pass_checkpoint();
}

void Playback::check(std::int64_t most_ticks) {
  for (; most_ticks > 0 && !checked_; --most_ticks) {
    if (place_.tick % keyframe_spacing_ == 0) {
      keyframes_.push_back(place_);
      cabinet_->keep();
    }
    checked_ = place_.tick == replay_.ticks;
    if (checked_) break;
    if (!earlier_rules() && cabinet_->standing().finished) {
      throw core::Refusal(fmt::format("its game ends at tick {}, before its inputs do", place_.tick));
    }
    simulate();
  }
}

void Playback::seek(std::int64_t target) {
  target = std::clamp<std::int64_t>(target, 0, replay_.ticks);
  const std::int64_t run_up = std::max<std::int64_t>(target - run_up_seconds * game_.ticks_per_second, 0);
  const auto keyframe = static_cast<std::size_t>(run_up / keyframe_spacing_);
  place_ = keyframes_.at(keyframe);
  cabinet_->recall(keyframe);
  while (place_.tick < run_up) simulate();
  for (scene::Cues unheard; place_.tick < target;) play(unheard);
}

bool Playback::play(scene::Cues& cues) {
  if (place_.tick == replay_.ticks) return false;
  cabinet_->play(place_.inputs.next(), cues);
  ++place_.tick;
  pass_checkpoint();
  return true;
}

void Playback::simulate() {
  cabinet_->simulate(place_.inputs.next());
  ++place_.tick;
  pass_checkpoint();
}

void Playback::pass_checkpoint() {
  const Checkpoint& checkpoint = replay_.checkpoints[place_.next_checkpoint];
  if (checkpoint.tick != place_.tick) return;
  ++place_.next_checkpoint;
  if (earlier_rules()) {
    cabinet_->load(checkpoint.state);
  } else if (!checked_ && cabinet_->save() != checkpoint.state) {
    throw core::Refusal(fmt::format("its inputs do not give its checkpoint at tick {}", checkpoint.tick));
  }
}

}  // namespace play
