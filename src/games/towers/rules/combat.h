#pragma once

#include "towers/rules/state.h"

namespace towers {

// One beat of every tower's fire. Creeps that it kills are left in the list with no health.
void fire(State& state, Events& events);

// The strongest booster that reaches a tower. Boosters do not add up.
const Tower* booster_of(const State& state, const Tower& tower);

}  // namespace towers
