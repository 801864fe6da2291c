#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "scene/colour.h"
#include "scene/geometry.h"

namespace scene {

struct Vertex {
  Vec3 position;
  Vec3 normal;
  Colour colour;
};

// Coloured triangles, anticlockwise when seen from outside.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;

  // Adds a flat, convex face.
  void add_polygon(std::initializer_list<Vec3> corners, Colour colour);
};

// Where a mesh stands: its three axes, whose common length is its scale, and its origin.
struct Transform {
  Vec3 x{1, 0, 0};
  Vec3 y{0, 1, 0};
  Vec3 z{0, 0, 1};
  Vec3 origin{0};

  Transform turned(Vec3 axis, float radians) const;
  Transform scaled(float by) const { return {x * by, y * by, z * by, origin}; }
};

}  // namespace scene
