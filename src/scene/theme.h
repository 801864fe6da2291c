#pragma once

#include "scene/colour.h"
#include "scene/font.h"
#include "scene/sound.h"

namespace scene {

// How menus look and sound around one game.
struct Theme {
  Lettering lettering{};
  Colour background = black;
  Colour heading = white;
  Colour text = white;
  Colour accent = white;
  Colour button = white;
  Colour button_text = black;
  float corner_radius = 8;
  const Tune* music = nullptr;
};

}  // namespace scene
