#pragma once

#include <cmath>
#include <vector>

namespace audio {

constexpr int sample_rate = 48000;

// Mono samples from -1 to 1.
using Clip = std::vector<float>;

inline bool has_more(const Clip& clip, double position) { return position + 1 < static_cast<double>(clip.size()); }

// Reads between samples. The clip must have more at that position.
inline float sample_at(const Clip& clip, double position) {
  const auto index = static_cast<std::size_t>(position);
  const auto fraction = static_cast<float>(position - static_cast<double>(index));
  return clip[index] + (clip[index + 1] - clip[index]) * fraction;
}

// Leaves ordinary levels alone, and rounds off a pile-up of sounds instead of clipping it.
inline float limited(float sample) {
  constexpr float knee = 0.8f;
  const float excess = std::abs(sample) - knee;
  return excess <= 0 ? sample : std::copysign(knee + (1 - knee) * excess / (excess + 1 - knee), sample);
}

}  // namespace audio
