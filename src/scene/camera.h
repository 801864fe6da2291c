#pragma once

#include <glm/mat4x4.hpp>
#include <string_view>

#include "scene/geometry.h"

namespace scene {

// A projection that no matrix can express. It bends world space before the camera's matrix applies.
struct Warp {
  std::string_view glsl;  // Defines `vec3 warp(vec3 point)`, for the vertex shader.
  Vec3 (*apply)(Vec3);    // The same function, for text and picking.
};

struct Camera {
  Rect viewport;  // In pixels.
  glm::mat4 matrix{1};
  const Warp* warp = nullptr;
  Vec3 eye{0};
  // The plane that shapes and spheres lie in.
  Vec3 right{1, 0, 0};
  Vec3 down{0, 1, 0};

  bool operator==(const Camera&) const = default;

  // Looks along +z with y down, and shows `world` over the whole viewport.
  static Camera flat(const Rect& viewport, const Rect& world);

  // The same without stretching: `subject` is as large as fits, in the middle, and more shows around it.
  static Camera framing(const Rect& viewport, const Rect& subject);

  struct Lens {
    float vertical_radians = 1;
    float nearest = 0.1f;
    float farthest = 100;
  };
  static Camera perspective(const Rect& viewport, Vec3 eye, Vec3 target, Vec3 up, const Lens& lens);

  // What a flat camera shows.
  Rect visible() const;
  Vec2 to_pixels(Vec3 point) const;
  Rect pixels_of(const Rect& flat_rect) const;
  float pixels_per_unit(Vec3 point) const;

  // The point of the plane z = 0 that is drawn at a pixel. A warp must leave that plane alone.
  Vec2 pick(Vec2 pixel) const;
};

}  // namespace scene
