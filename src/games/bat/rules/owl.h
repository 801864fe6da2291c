#pragma once

#include "bat/rules/state.h"

namespace bat {

// Adds to the noise that wakes the owl, and tells a hunting one where the bat is going.
void make_noise(Flight& flight, double amount);

// One tick of the owl, awake or not. Returns true if it has the bat in its talons.
bool stalk(State& state, Events& events);

}  // namespace bat
