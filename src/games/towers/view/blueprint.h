#pragma once

#include "scene/draw_list.h"
#include "towers/rules/state.h"

// How the field and the things on it are drawn. A cell is ten across, with the field's top left corner at the origin.
namespace towers {

using scene::Colour;
using scene::Rect;
using scene::Vec2;

constexpr float cell_size = 10;
constexpr Rect field_rect{0, 0, side* cell_size, side* cell_size};

namespace palette {
constexpr Colour paper = scene::rgb(0x0a2250);
constexpr Colour field = scene::rgb(0x0e2f6b);
constexpr Colour chalk = scene::rgb(0xeaf3ff);
constexpr Colour pale = scene::rgb(0xa9c8f5);
constexpr Colour gold = scene::rgb(0xffd447);
constexpr Colour good = scene::rgb(0x6dffb0);
constexpr Colour bad = scene::rgb(0xff6b6b);
}  // namespace palette

inline Vec2 centre_of(Point cell) { return (Vec2(cell.x, cell.y) + 0.5f) * cell_size; }
inline Vec2 from_units(Point units) { return Vec2(units.x, units.y) * (cell_size / units_per_cell); }
inline float from_units(int units) { return static_cast<float>(units) * (cell_size / units_per_cell); }

Colour colour_of(TowerKind kind);
Colour colour_of(CreepKind kind);

// The grid, the rocks, the gates and the exit.
void draw_ground(const State& state, scene::DrawList& list);

// Dashes march towards the exit as `seconds` goes on.
void draw_route(const std::vector<Point>& route, Colour colour, float width, float seconds, scene::DrawList& list);
void draw_range(Vec2 centre, int range, Colour colour, scene::DrawList& list);

// A tower is drawn in two parts, so that many towers take two batches.
struct TowerPose {
  TowerKind kind;
  Vec2 at;
  int level = 0;
  Vec2 aim{0, -1};
  float opacity = 1;
  float scale = 1;
};
void draw_tower_base(const TowerPose& pose, scene::DrawList& list);
void draw_tower_top(const TowerPose& pose, scene::DrawList& list);

// Each kind has a shape of its own as well as a colour.
void draw_creep(CreepKind kind, Vec2 at, Vec2 facing, bool chilled, scene::DrawList& list);
void draw_health(CreepKind kind, Vec2 at, float share, scene::DrawList& list);

}  // namespace towers
