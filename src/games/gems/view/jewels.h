#pragma once

#include <span>

#include "gems/rules/board.h"
#include "scene/draw_list.h"

// How gems look. Lengths are in cells, with the board's top left corner at the origin.
namespace gems {

using scene::Vec2;

inline Vec2 centre_of(Cell cell) { return Vec2(column_of(cell), row_of(cell)) + 0.5f; }

scene::Colour colour_of(int kind);
// Each kind's own silhouette, so that none is known by colour alone.
std::span<const Vec2> outline_of(int kind);

// A gem as it stands in one frame.
struct Pose {
  Gem gem;
  Vec2 at{0};
  Vec2 size{1};
  float turn = 0;  // About the upright axis, in radians.
  float glow = 0;  // Towards white.
};

// With their shadows, and the marks of their powers. `seconds` moves those marks.
void draw_jewels(std::span<const Pose> poses, float seconds, scene::DrawList& list);

// A four-pointed gleam of light.
void draw_glint(Vec2 at, float radius, float angle, scene::Colour colour, scene::DrawList& list);

}  // namespace gems
