#pragma once

#include "scene/draw_list.h"
#include "scene/theme.h"

// The arcade's own look and sound, outside any game.
namespace shell {

const scene::Theme& house_theme();

// A dusk sky over the whole area, which is in pixels.
void draw_house_backdrop(const scene::Rect& area, scene::DrawList& list);

namespace menu_sounds {
extern const scene::Sound move;
extern const scene::Sound press;
extern const scene::Sound back;
extern const scene::Sound fanfare;
}  // namespace menu_sounds

}  // namespace shell
