#include "audio/clip.h"

#include <algorithm>

namespace audio {

Clip clip_of(std::span<const float> samples) {
  Clip clip(samples.size());
  std::transform(samples.begin(), samples.end(), clip.begin(), [](float sample) {
    return static_cast<std::int16_t>(std::rint(std::clamp(sample * full_scale, -full_scale, full_scale - 1)));
  });
  return clip;
}

void add_clip(const Clip& clip, double position, double step, float gain, std::span<float> out) {
  if (!has_more(clip, position)) return;
  // Fixed point, because turning a double into an index for each sample would take most of the time.
  constexpr int fraction_bits = 32;
  constexpr auto one = static_cast<double>(std::int64_t{1} << fraction_bits);
  const std::int64_t stride = std::llround(step * one);
  const auto end = static_cast<std::int64_t>(clip.size() - 1) << fraction_bits;
  auto at = static_cast<std::int64_t>(position * one);
  for (auto sample = out.begin(); sample != out.end() && at < end; ++sample, at += stride) {
    const std::int16_t* pair = &clip[static_cast<std::size_t>(at >> fraction_bits)];
    const float fraction = static_cast<float>(static_cast<std::uint32_t>(at)) * static_cast<float>(1 / one);
    *sample += gain / full_scale * (static_cast<float>(pair[0]) + static_cast<float>(pair[1] - pair[0]) * fraction);
  }
}

}  // namespace audio
