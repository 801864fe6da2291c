#pragma once

#include <span>
#include <vector>

#include "audio/clip.h"

namespace audio {

// A loop of notes, mixed a stretch at a time as it is heard. Mixed whole, each would take 4 MB.
class Music {
 public:
  struct Note {
    const Clip* voice;
    double at;  // In seconds.
    float gain;
    float pitch;
  };

  Music(double seconds, std::vector<Note> notes) : seconds_(seconds), notes_(std::move(notes)) {}

  double seconds() const { return seconds_; }
  // Fills `out` with what plays from that time on, however many times round that is.
  void mix(double from_seconds, double samples_per_second, std::span<float> out) const;

 private:
  double seconds_;
  std::vector<Note> notes_;
};

}  // namespace audio
