#pragma once

#include "scene/draw_list.h"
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
  // Draws widgets' frames in place of the plain outline.
  void (*draw_frame)(const Rect& rect, Colour colour, float width, DrawList& list) = nullptr;
  const Tune* music = nullptr;
  float effects_gain = 1;              // Brings the game's own sounds level with the other games'.
  const Sound* press_sound = nullptr;  // In place of the arcade's own.
};

}  // namespace scene
