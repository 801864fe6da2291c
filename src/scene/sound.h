#pragma once

#include <cmath>
#include <initializer_list>
#include <vector>

// Sound as recipes; audio/ turns them into samples. Times are in seconds and frequencies in hertz.
// A Sound or a Tune is known by its address, so give it static storage.
namespace scene {

// A decaying sine wave.
struct Tone {
  float frequency = 440;
  float level = 1;
  float decay = 0.1f;  // To 1/e.
  float glide = 0;     // Octaves a second.
  float delay = 0;
};

// Decaying noise in a band.
struct Hiss {
  float frequency = 1000;
  float level = 1;
  float decay = 0.05f;
  float sharpness = 1;  // The filter's Q.
  float delay = 0;
};

struct Sound {
  float seconds = 0.3f;
  float peak = 0.5f;
  float attack = 0.003f;
  std::vector<Tone> tones{};
  std::vector<Hiss> hisses{};
};

// Play this now.
struct Cue {
  const Sound* sound = nullptr;
  float gain = 1;
  float pitch = 1;
  float pan = 0;          // From -1, left, to 1.
  bool is_music = false;  // It joins the tune, at the tune's volume.
};

using Cues = std::vector<Cue>;

inline float pitch_of(int semitones) { return std::exp2(static_cast<float>(semitones) / 12); }

// Music that loops. Notes that ring past its end carry on at its start.
struct Tune {
  struct Note {
    float at;
    Cue cue;
  };
  float seconds = 0;
  std::vector<Note> notes{};

  static constexpr int rest = 99;
  // Adds one voice's part, in semitones from its sound's own pitch, spread evenly over the whole tune.
  Tune& with(const Sound& voice, std::initializer_list<int> part) {
    float at = 0;
    for (const int semitones : part) {
      if (semitones != rest) notes.push_back({at, {&voice, 1, pitch_of(semitones)}});
      at += seconds / static_cast<float>(part.size());
    }
    return *this;
  }
};

}  // namespace scene
