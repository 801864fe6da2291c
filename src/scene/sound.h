#pragma once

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
  float pan = 0;  // From -1, left, to 1.
};

using Cues = std::vector<Cue>;

// Music that loops. Notes that ring past its end carry on at its start.
struct Tune {
  struct Note {
    float at;
    Cue cue;
  };
  float seconds = 0;
  std::vector<Note> notes{};
};

}  // namespace scene
