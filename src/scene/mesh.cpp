#include "scene/mesh.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/mat3x3.hpp>

namespace scene {

void Mesh::add_polygon(std::initializer_list<Vec3> corners, Colour colour) {
  const Vec3* corner = corners.begin();
  const Vec3 normal = glm::normalize(glm::cross(corner[1] - corner[0], corner[2] - corner[0]));
  const auto first = static_cast<std::uint32_t>(vertices.size());
  for (const Vec3& position : corners) vertices.push_back({position, normal, colour});
  for (std::uint32_t i = 2; i < corners.size(); ++i) indices.insert(indices.end(), {first, first + i - 1, first + i});
}

Transform Transform::turned(Vec3 axis, float radians) const {
  const glm::mat3 turn(glm::rotate(glm::mat4(1), radians, axis));
  return {turn * x, turn * y, turn * z, origin};
}

}  // namespace scene
