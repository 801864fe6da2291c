#include "render/quads.h"

#include <array>
#include <vector>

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
  if (count > capacity_) {
    capacity_ = 2 * count;
    std::vector<std::array<GLuint, 6>> quads;
    quads.reserve(capacity_);
    for (GLuint at = 0; quads.size() < capacity_; at += 4) quads.push_back({at, at + 1, at + 3, at, at + 3, at + 2});
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_, quads);
  }
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count * 6), GL_UNSIGNED_INT, nullptr);
}

}  // namespace render
