#include "audio/mixer.h"

#include <algorithm>

namespace audio {
namespace {

constexpr std::size_t most_voices = 32;
constexpr float music_fade_step = 4.0f / sample_rate;

}  // namespace

void Mixer::play(const Clip& clip, const Playing& how) {
  if (voices_.size() == most_voices) voices_.erase(voices_.begin());
  voices_.push_back(
      {&clip, how.gain * std::min(1 - how.pan, 1.0f), how.gain * std::min(1 + how.pan, 1.0f), how.pitch, 0});
}

void Mixer::loop(const Music* music, float gain) {
  next_music_ = music;
  wanted_music_gain_ = gain;
}

void Mixer::mix(std::span<float> stereo) {
  std::fill(stereo.begin(), stereo.end(), 0.0f);
  for (Voice& voice : voices_) {
    for (std::size_t i = 0; i < stereo.size() && has_more(*voice.clip, voice.position); i += 2) {
      const float sample = sample_at(*voice.clip, voice.position);
      stereo[i] += sample * voice.left;
      stereo[i + 1] += sample * voice.right;
      voice.position += voice.step;
    }
  }
  std::erase_if(voices_, [](const Voice& voice) { return !has_more(*voice.clip, voice.position); });
  mix_music(stereo);
  for (float& sample : stereo) sample = limited(sample);
}

// One piece fades out before the next fades in, so that no change clicks.
void Mixer::mix_music(std::span<float> stereo) {
  if (music_ != next_music_ && (!music_ || music_gain_ == 0)) {
    music_ = next_music_;
    music_seconds_ = 0;
  }
  if (!music_) return;
  music_block_.resize(stereo.size() / 2);
  music_->mix(music_seconds_, sample_rate, music_block_);
  music_seconds_ += static_cast<double>(music_block_.size()) / sample_rate;
  const float target = music_ == next_music_ ? wanted_music_gain_ : 0;
  for (std::size_t i = 0; i < stereo.size(); i += 2) {
    music_gain_ = std::clamp(target, music_gain_ - music_fade_step, music_gain_ + music_fade_step);
    const float sample = music_block_[i / 2] * music_gain_;
    stereo[i] += sample;
    stereo[i + 1] += sample;
  }
}

}  // namespace audio
