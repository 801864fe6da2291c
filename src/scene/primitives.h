#pragma once

#include <string>
#include <string_view>

#include "scene/colour.h"
#include "scene/font.h"
#include "scene/mesh.h"

// What can be drawn. Lengths are in world units. All but Label go to the GPU as they are, in rows of four floats,
// so their fields keep the order that render/shaders reads them in.
namespace scene {

// A rounded rectangle in the camera's plane; a large enough radius makes it a disc or a pill.
struct Shape {
  Vec3 centre{0};
  float angle = 0;
  Vec2 half_size{0};
  float radius = 0;
  float outline_width = 0;  // Inside the edge.
  Colour fill = clear;
  Colour outline = clear;
  Vec3 extra{0};  // For a material.
  float blur = 0;
};

struct Stroke {
  Vec3 from{0};
  float width = 1;
  Vec3 to{0};
  float roundness = 1;  // 1 adds round caps; 0 cuts the ends square at `from` and `to`.
  Colour colour = white;
  Colour end_colour = colour;
};

// A tapering rod with round ends. Unlike a stroke it is truly in space, so it may reach past the eye.
struct Limb {
  Vec3 from{0};
  float radius = 1;
  Vec3 to{0};
  float end_radius = radius;
  Colour colour = white;
};

struct Sphere {
  Vec3 centre{0};
  float radius = 1;
  Colour colour = white;
  Vec4 extra{0};  // For a material.
  // Two of its three axes, which turn a material's pattern with it.
  Vec4 x_axis{1, 0, 0, 0};
  Vec4 y_axis{0, 1, 0, 0};
};

struct MeshInstance {
  Transform transform;
  Colour tint = white;
  Vec4 extra{0};  // For a material.
};

enum class Align { left, centre, right };

// One line of text, upright on the screen.
struct Label {
  std::string text;
  Vec3 at{0};       // Halfway up a capital letter.
  float size = 10;  // The height of a capital letter.
  Colour colour = white;
  Align align = Align::centre;
  Lettering lettering{};
  float max_width = 0;  // If set, longer text shrinks to fit.

  bool operator==(const Label&) const = default;
};

// A game's own surface. It defines `vec4 material(Surface surface)`; see render/shaders/common.glsl.
// The renderer knows a material by its address, so give it static storage.
struct Material {
  std::string_view glsl;
  // For limbs, which are too many to light by the pixel: defines `void at_corner(vec3 point, vec4 colour)`, which
  // passes its own outputs on to material().
  std::string_view corner_glsl = "void at_corner(vec3 point, vec4 colour) {}";
};

struct Style {
  const Material* material = nullptr;
  bool additive = false;  // Adds light instead of covering what is behind.

  bool operator==(const Style&) const = default;
};

inline Shape box(const Rect& rect, float radius, Colour fill, Colour outline = clear, float outline_width = 0) {
  return {.centre = {rect.centre(), 0},
          .half_size = rect.size() / 2.0f,
          .radius = radius,
          .outline_width = outline_width,
          .fill = fill,
          .outline = outline};
}

inline Shape disc(Vec3 centre, float radius, Colour fill) {
  return {.centre = centre, .half_size = Vec2(radius), .radius = radius, .fill = fill};
}

}  // namespace scene
