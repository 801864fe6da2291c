#pragma once

#include "scene/sound.h"
#include "towers/rules/state.h"

namespace towers {

extern const scene::Sound switch_click;

// Keeps a hundred towers from becoming a roar, by resting each sound for a few ticks after it plays.
class Foley {
 public:
  // Call once a tick.
  void react(const Events& events, scene::Cues& cues);

 private:
  std::vector<std::pair<const scene::Sound*, int>> resting_;
};

const scene::Tune& music();

}  // namespace towers
