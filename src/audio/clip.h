#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace audio {

constexpr int sample_rate = 48000;

// Mono samples. They are mixed as floats from -1 to 1, but kept in half the room.
using Clip = std::vector<std::int16_t>;
constexpr float full_scale = 32768;

Clip clip_of(std::span<const float> samples);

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
