#include "curveball/view/stage.h"

#include "curveball/rules/field.h"

namespace curveball {
namespace {

using scene::Vec2;
using scene::Vec3;

constexpr scene::Warp arctangent{.glsl = R"(
vec3 warp(vec3 point) {
  const vec2 centre = vec2(175.5, 125.5);
  float scale = 1.0 - atan(point.z / 31.066017) / radians(90.0);
  return vec3(centre + (point.xy - centre) * scale, point.z);
})",
                                 .apply = [](Vec3 point) {
                                   const Vec2 centre(centre_x, centre_y);
                                   return Vec3(centre + (Vec2(point) - centre) * static_cast<float>(scale_at(point.z)),
                                               point.z);
                                 }};

}  // namespace

scene::Camera stage_camera(const scene::Rect& area) {
  scene::Camera camera = scene::Camera::framing(area, {0, 0, stage_width, stage_height});
  camera.warp = &arctangent;
  return camera;
}

}  // namespace curveball
