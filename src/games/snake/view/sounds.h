#pragma once

#include "scene/sound.h"
#include "snake/rules/rules.h"

namespace snake {

extern const scene::Sound pencil_tick;

void add_cues(Event event, const State& state, scene::Cues& cues);
const scene::Tune& music();

}  // namespace snake
