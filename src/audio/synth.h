#pragma once

#include <map>
#include <utility>
#include <vector>

#include "audio/music.h"
#include "scene/sound.h"

namespace audio {

// Mono samples from -1 to 1.
std::vector<float> synthesise(const scene::Sound& sound);

// Makes each clip once, when it is first wanted.
class Studio {
 public:
  const Clip& clip(const scene::Sound& sound, float speed = 1);
  const Music& music(const scene::Tune& tune);

 private:
  std::map<std::pair<const scene::Sound*, float>, Clip> clips_;
  std::map<const scene::Tune*, Music> music_;
};

}  // namespace audio
