#pragma once

#include "core/vec.h"
#include "render/gl.h"
#include "render/setting.h"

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

  // A context's textures share one `active_unit`.
  Texture(Setting<int>& active_unit, int unit, const Format& format);
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;
  ~Texture();

  // Discards the contents.
  void resize(int width, int height);
  void write(glm::ivec2 corner, glm::ivec2 size, const void* texels);
  int height() const { return height_; }

 private:
  void activate();

  Setting<int>& active_unit_;
  int unit_;
  Format format_;
  GLuint id_ = 0;
  int height_ = 0;
};

}  // namespace render
