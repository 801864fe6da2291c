#pragma once

#include <span>

#include "audio/music.h"
#include "audio/speaker.h"

namespace audio {

// Mixes clips into a stream, for a platform that has no mixer of its own. Clips and music must outlive it.
class Mixer {
 public:
  void play(const Clip& clip, const Playing& how);
  void loop(const Music* music, float gain);

  void stop_effects() { voices_.clear(); }

  // Fills interleaved left and right samples.
  void mix(std::span<float> stereo);

 private:
  struct Voice {
    const Clip* clip;
    float left;
    float right;
    double step;
    double position;
  };

  void mix_music(std::span<float> stereo);

  std::vector<Voice> voices_;
  std::vector<float> mono_;  // One voice, or the music, on its way into the mix.
  const Music* music_ = nullptr;
  const Music* next_music_ = nullptr;
  double music_seconds_ = 0;
  float music_gain_ = 0;
  float wanted_music_gain_ = 0;
};

}  // namespace audio
