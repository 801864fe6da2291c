#pragma once

#include "curveball/rules/state.h"
#include "scene/sound.h"

namespace curveball {

// Null for a silent event.
const scene::Sound* sound_of(Event event);

}  // namespace curveball
