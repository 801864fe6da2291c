#pragma once

#include "bat/view/palette.h"

namespace bat {

// An insect or a power-up that faces the camera, about `size` in radius. `seconds` moves its wings.
void draw_prey(Prey prey, Vec3 at, float size, float opacity, float seconds, const scene::Camera& camera,
               scene::DrawList& list);

}  // namespace bat
