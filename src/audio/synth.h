#pragma once

#include <map>

#include "audio/clip.h"
#include "scene/sound.h"

namespace audio {

Clip synthesise(const scene::Sound& sound);

// Makes each clip once, when it is first wanted.
class Studio {
 public:
  const Clip& clip(const scene::Sound& sound);
  const Clip& clip(const scene::Tune& tune);

 private:
  std::map<const void*, Clip> clips_;
};

}  // namespace audio
