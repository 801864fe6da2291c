#pragma once

#include "core/vec.h"
#include "render/gl.h"

namespace render {

// A 2D texture that stays bound to a unit of its own.
class Texture {
 public:
  struct Format {
    GLint stored;
    GLenum channels;
    GLenum type;
    GLint filter;
  };

  Texture(int unit, const Format& format);
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;
  ~Texture();

  // Discards the contents.
  void resize(int width, int height);
  void write(glm::ivec2 corner, glm::ivec2 size, const void* texels);
  int height() const { return height_; }

 private:
  int unit_;
  Format format_;
  GLuint id_ = 0;
  int height_ = 0;
};

}  // namespace render
