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
  mono_.resize(stereo.size() / 2);
  for (Voice& voice : voices_) {
    std::fill(mono_.begin(), mono_.end(), 0.0f);
    add_clip(*voice.clip, voice.position, voice.step, 1, mono_);
    voice.position += voice.step * static_cast<double>(mono_.size());
    for (std::size_t i = 0; i < mono_.size(); ++i) {
      stereo[2 * i] += mono_[i] * voice.left;
      stereo[2 * i + 1] += mono_[i] * voice.right;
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
  music_->mix(music_seconds_, sample_rate, mono_);
  music_seconds_ += static_cast<double>(mono_.size()) / sample_rate;
  const float target = music_ == next_music_ ? wanted_music_gain_ : 0;
  for (std::size_t i = 0; i < stereo.size(); i += 2) {
    if (music_gain_ != target)
      music_gain_ = std::clamp(target, music_gain_ - music_fade_step, music_gain_ + music_fade_step);
    const float sample = mono_[i / 2] * music_gain_;
    stereo[i] += sample;
    stereo[i + 1] += sample;
  }
}

}  // namespace audio
