#pragma once

#include "towers/view/desk.h"

namespace towers {

// The heat map, the walls and the arrows.
void draw_flow_field(const State& state, const Desk& desk, scene::DrawList& list);

// How long solving this field takes here, in microseconds.
double time_solving(const State& state);

}  // namespace towers
