#pragma once

#include "bat/rules/state.h"
#include "scene/sound.h"

namespace bat {

// A sound from some point, as the bat hears it: panned by its bearing, and fainter with distance.
scene::Cue heard(const scene::Sound& sound, Point from, const Bat& bat, double range);

// The echoes of chirps. Each arrives when its wave has gone out to a trunk or an insect and back to where the bat is by
// then.
class Echoes {
 public:
  // Call on the tick of a chirp.
  void send(const State& state);
  void listen(const Bat& bat, scene::Cues& cues);

  static const scene::Sound off_wood;
  static const scene::Sound off_insect;

 private:
  struct Echo {
    const scene::Sound* sound;
    Point source;
    double way_back;  // How far the wave has come back from it; negative on the way out.
    double range;
  };
  std::vector<Echo> pending_;
};

}  // namespace bat
