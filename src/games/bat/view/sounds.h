#pragma once

#include "bat/rules/state.h"
#include "scene/sound.h"

namespace bat {

extern const scene::Sound wingbeat;
extern const scene::Sound pluck;

void add_cues(const Event& event, const State& state, scene::Cues& cues);

// Wind, the nearest insect, and the part of the music that answers to danger. Call on every tick of flight.
void add_ambience(const State& state, scene::Cues& cues);

const scene::Tune& music();

}  // namespace bat
