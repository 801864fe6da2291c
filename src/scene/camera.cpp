#include "scene/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace scene {

Camera Camera::flat(const Rect& viewport, const Rect& world) {
  constexpr float reach = 1000;
  return {.viewport = viewport,
          .matrix = glm::orthoLH(world.x, world.right(), world.bottom(), world.y, -reach, reach),
          .eye = {world.centre(), -reach}};
}

Camera Camera::framing(const Rect& viewport, const Rect& subject) {
  const float zoom = viewport.letterbox(subject.size()).width / subject.width;
  return flat(viewport, Rect::around(subject.centre(), viewport.size() / zoom));
}

Camera Camera::perspective(const Rect& viewport, Vec3 eye, Vec3 target, Vec3 up, const Lens& lens) {
  const Vec3 forward = glm::normalize(target - eye);
  const Vec3 right = glm::normalize(glm::cross(forward, up));
  const float aspect = viewport.width / viewport.height;
  return {.viewport = viewport,
          .matrix = glm::perspective(lens.vertical_radians, aspect, lens.nearest, lens.farthest) *
                    glm::lookAt(eye, target, up),
          .eye = eye,
          .right = right,
          .down = glm::cross(forward, right)};
}

Vec2 Camera::to_pixels(Vec3 point) const {
  const Vec4 clip = matrix * Vec4(warp ? warp->apply(point) : point, 1);
  return viewport.centre() + Vec2(clip.x, -clip.y) / clip.w * viewport.size() / 2.0f;
}

Rect Camera::pixels_of(const Rect& flat_rect) const {
  const Vec3 centre(flat_rect.centre(), 0);
  return Rect::around(to_pixels(centre), flat_rect.size() * pixels_per_unit(centre));
}

Rect Camera::visible() const {
  return Rect::around(pick(viewport.centre()), viewport.size() / pixels_per_unit(Vec3(0)));
}

float Camera::pixels_per_unit(Vec3 point) const { return glm::distance(to_pixels(point), to_pixels(point + right)); }

Vec2 Camera::pick(Vec2 pixel) const {
  const Vec2 device = (pixel - viewport.centre()) / viewport.size() * Vec2(2, -2);
  const glm::mat4 inverse = glm::inverse(matrix);
  const auto at_depth = [&](float depth) {
    const Vec4 point = inverse * Vec4(device, depth, 1);
    return Vec3(point) / point.w;
  };
  const Vec3 from = at_depth(-1);
  const Vec3 to = at_depth(1);
  return glm::mix(from, to, from.z / (from.z - to.z));
}

}  // namespace scene
