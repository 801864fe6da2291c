#pragma once

#include "scene/draw_list.h"
#include "snake/rules/rules.h"

namespace snake {

// Draws the border, the obstacles, the food and the snake as outlines on the grid's edges, in units of cells. An edge
// that several share is drawn once, or it would turn thick. `leaf` is the flip book's page.
void draw_outlines(const State& state, int leaf, scene::DrawList& list);

}  // namespace snake
