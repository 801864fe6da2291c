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
  // Draws what is behind a widget's label, in place of a rounded box. A width of 0 means no outline.
  void (*draw_plate)(const Rect& rect, Colour fill, Colour outline, float width, DrawList& list) = nullptr;
  const Tune* music = nullptr;
  float effects_gain = 1;              // Brings the game's own sounds level with the other games'.
  const Sound* press_sound = nullptr;  // In place of the arcade's own.
};

}  // namespace scene
