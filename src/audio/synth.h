#pragma once

#include <map>

#include "audio/music.h"
#include "scene/sound.h"

namespace audio {

Clip synthesise(const scene::Sound& sound);

// Makes each clip once, when it is first wanted.
class Studio {
 public:
  const Clip& clip(const scene::Sound& sound);
  const Music& music(const scene::Tune& tune);

 private:
  std::map<const scene::Sound*, Clip> clips_;
  std::map<const scene::Sound*, Clip> voices_;
  std::map<const scene::Tune*, Music> music_;
};

}  // namespace audio
