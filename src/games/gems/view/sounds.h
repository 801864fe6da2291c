#pragma once

#include "gems/rules/rules.h"
#include "scene/sound.h"

namespace gems {

extern const scene::Sound clink;

void add_cues(const Event& event, const State& state, scene::Cues& cues);
const scene::Tune& music();

}  // namespace gems
