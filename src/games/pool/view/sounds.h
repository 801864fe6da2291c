#pragma once

#include "pool/rules/state.h"
#include "scene/sound.h"

namespace pool {

extern const scene::Sound chalk;

void add_cues(const Events& events, scene::Cues& cues);
const scene::Tune& music();

}  // namespace pool
