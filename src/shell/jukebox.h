#pragma once

#include "audio/speaker.h"
#include "scene/theme.h"

namespace shell {

// Plays cues and music at the player's volumes.
class Jukebox {
 public:
  explicit Jukebox(audio::Speaker& speaker) : speaker_(speaker) {}
  Jukebox(const Jukebox&) = delete;
  Jukebox& operator=(const Jukebox&) = delete;

  // Volumes are in percent.
  void set(int effects_volume, int music_volume, const scene::Tune* tune);
  void play(const scene::Cue& cue);
  void play(const scene::Cues& cues, const scene::Theme& theme);

 private:
  audio::Speaker& speaker_;
  float effects_gain_ = 0;
  float music_gain_ = 0;
  const scene::Tune* tune_ = nullptr;
};

}  // namespace shell
