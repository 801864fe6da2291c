#pragma once

#include <cstddef>

#include "render/gl.h"

namespace render {

// Draws quads whose corners the vertex shader makes from their numbers. They are indexed only so that the two corners
// which a quad's triangles share are shaded once.
class Quads {
 public:
  Quads();
  Quads(const Quads&) = delete;
  Quads& operator=(const Quads&) = delete;
  ~Quads();

  void bind() const { glBindVertexArray(vertex_array_); }
  void draw(std::size_t count);

 private:
  GLuint vertex_array_ = 0;
  GLuint indices_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace render
