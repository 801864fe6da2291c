#pragma once

#include "audio/music.h"

namespace audio {

struct Playing {
  float gain = 1;
  float pitch = 1;
  float pan = 0;
};

// Where sound comes out. Clips and music outlive it, so it may know them by address.
class Speaker {
 public:
  virtual ~Speaker() = default;

  virtual void play(const Clip& clip, const Playing& how) = 0;
  // Plays music, or none. Naming the music that is playing changes only its gain.
  virtual void loop(const Music* music, float gain) = 0;
};

}  // namespace audio
