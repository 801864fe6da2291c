#pragma once

#include "bat/rules/state.h"

namespace bat {

State new_game(core::Seed seed, bool drifting = false);

// Starts the state's night afresh.
void begin_night(State& state);

void step(State& state, const Input& input, Events& events);

bool is_valid(const State& state);

}  // namespace bat
