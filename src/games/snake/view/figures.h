#pragma once

#include "snake/rules/rules.h"
#include "snake/view/pen.h"

// What is drawn inside the outlines. `leaf` is the flip book's page.
namespace snake {

inline Vec2 centre_of(Cell cell) { return Vec2(column_of(cell), row_of(cell)) + 0.5f; }
inline Vec2 vector_of(Direction way) { return {across(way), downwards(way)}; }

void draw_shading(const State& state, int leaf, scene::DrawList& list);
// The head's face, the food's stalk, and the obstacles' doodles.
void draw_details(const State& state, int leaf, scene::DrawList& list);

}  // namespace snake
