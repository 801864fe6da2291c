#pragma once

#include "bat/rules/state.h"

namespace bat {

// How brightly the bat perceives a point, from 0 to 1, by its near view or by its chirps. The forest's shader in
// view/light.cpp follows the same curves.
double brightness(const Flight& flight, Point at);

// The same for an insect or a power-up, which is harder to make out unless it glows.
double brightness(const Flight& flight, Point at, Prey prey);

}  // namespace bat
