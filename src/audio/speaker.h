#pragma once

#include "scene/sound.h"

namespace audio {

struct Playing {
  float gain = 1;
  float pitch = 1;
  float pan = 0;
};

// Where sound comes out. It is given recipes, so that each platform keeps the samples once, in its own form.
class Speaker {
 public:
  virtual ~Speaker() = default;

  virtual void play(const scene::Sound& sound, const Playing& how) = 0;
  // Plays a tune, or none. Naming the tune that is playing changes only its gain.
  virtual void loop(const scene::Tune* tune, float gain) = 0;
};

}  // namespace audio
