#pragma once

#include <span>

#include "core/random.h"
#include "scene/draw_list.h"

namespace snake {

using scene::Vec2;

namespace ink {
constexpr scene::Colour paper = scene::rgb(0xf8f3e3);
constexpr scene::Colour blue = scene::rgb(0x23306e);
constexpr scene::Colour graphite = scene::rgb(0x55535a);
constexpr scene::Colour green = scene::rgb(0x174d26);
constexpr scene::Colour red = scene::rgb(0xc0262d);
}  // namespace ink

// Draws every line as a Brownian squiggle. The same seed draws the same one.
class Pen {
 public:
  // `stride` is the length of a squiggle's steps.
  Pen(scene::DrawList& list, core::Seed seed, scene::Colour colour, float width, float stride = 0.2f)
      : list_(list), random_(seed), colour_(colour), width_(width), stride_(stride) {}

  void line(Vec2 from, Vec2 to);
  // Through `points`, scaled and then moved to `origin`.
  void path(std::span<const Vec2> points, Vec2 origin = Vec2(0), float scale = 1);
  void frame(const scene::Rect& rect);
  void ring(Vec2 centre, float radius);
  // Short lines pointing away from a centre.
  void rays(Vec2 centre, float from_radius, float to_radius, int count);

 private:
  scene::DrawList& list_;
  core::Random random_;
  scene::Colour colour_;
  float width_;
  float stride_;
};

// Squared paper over all that the camera sees. Begins a pass.
void draw_paper(const scene::Camera& camera, scene::DrawList& list);

// Coloured pencil, hatched over a rectangle. `leaf` is the flip book's page.
void shade(const scene::Rect& rect, float corner_radius, scene::Colour colour, int leaf, scene::DrawList& list);

}  // namespace snake
