#include "render/quads.h"

#include <array>

#include "render/triangles.h"

namespace render {

Quads::Quads() {
  glGenVertexArrays(1, &vertex_array_);
  glGenBuffers(1, &indices_);
  bind();
}

Quads::~Quads() {
  glDeleteBuffers(1, &indices_);
  glDeleteVertexArrays(1, &vertex_array_);
}

void Quads::draw(std::size_t count) {
  static constexpr std::array<std::size_t, 6> corners{0, 1, 3, 0, 3, 2};
  if (count > capacity_) {
    capacity_ = count + count / 4;
    const auto index = [&](std::size_t i) { return i / corners.size() * 4 + corners[i % corners.size()]; };
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_, spaced_out(capacity_ * corners.size(), index));
  }
  glDrawElements(GL_TRIANGLES, spaced_count(count * corners.size()), GL_UNSIGNED_INT, nullptr);
}

}  // namespace render
