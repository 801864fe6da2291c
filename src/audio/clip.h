#pragma once

#include <cmath>
#include <span>
#include <vector>

namespace audio {

constexpr int sample_rate = 48000;

// Mono samples from -1 to 1.
using Clip = std::vector<float>;

// Adds a clip to `out` from a position between its samples, moving on by `step` for each, until either ends.
void add_clip(const Clip& clip, double position, double step, float gain, std::span<float> out);

inline bool has_more(const Clip& clip, double position) { return position + 1 < static_cast<double>(clip.size()); }

// Leaves ordinary levels alone, and rounds off a pile-up of sounds instead of clipping it.
inline float limited(float sample) {
  constexpr float knee = 0.8f;
  const float excess = std::abs(sample) - knee;
  return excess <= 0 ? sample : std::copysign(knee + (1 - knee) * excess / (excess + 1 - knee), sample);
}

}  // namespace audio
