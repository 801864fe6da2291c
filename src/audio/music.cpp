#include "audio/music.h"

#include <algorithm>
#include <cmath>

namespace audio {
namespace {

// `age` is how long the note has been sounding at the first sample, and negative if it has yet to start.
void add_note(const Music::Note& note, double age, double samples_per_second, std::span<float> out) {
  const double step = sample_rate * double{note.pitch} / samples_per_second;
  const double wait = std::max(std::ceil(-age * samples_per_second), 0.0);
  if (wait >= static_cast<double>(out.size())) return;
  add_clip(*note.voice, (age * samples_per_second + wait) * step, step, note.gain,
           out.subspan(static_cast<std::size_t>(wait)));
}

}  // namespace

void Music::mix(double from_seconds, double samples_per_second, std::span<float> out) const {
  std::fill(out.begin(), out.end(), 0.0f);
  const double until = from_seconds + static_cast<double>(out.size()) / samples_per_second;
  // From the time before, whose last notes may still ring.
  for (int round = static_cast<int>(from_seconds / seconds_) - 1; round * seconds_ < until; ++round) {
    for (const Note& note : notes_) add_note(note, from_seconds - round * seconds_ - note.at, samples_per_second, out);
  }
}

}  // namespace audio
