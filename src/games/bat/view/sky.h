#pragma once

#include "bat/view/palette.h"

namespace bat {

constexpr float sky_distance = 300;

// The sky, the stars and the moon. Call it after the ground, which hides half of them.
void draw_sky(const scene::Camera& camera, float day, float seconds, scene::DrawList& list);

}  // namespace bat
