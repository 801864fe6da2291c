#pragma once

#include "core/vec.h"
#include "render/gl.h"

namespace render {

// A picture with a depth buffer, to draw into instead of a window that has none.
class DeepTarget {
 public:
  explicit DeepTarget(glm::ivec2 size);
  DeepTarget(const DeepTarget&) = delete;
  DeepTarget& operator=(const DeepTarget&) = delete;
  ~DeepTarget();

  glm::ivec2 size() const { return size_; }
  // What is drawn between these two ends up in the window.
  void begin() const;
  void end() const;

 private:
  glm::ivec2 size_;
  GLuint framebuffer_ = 0;
  GLuint colour_;
  GLuint depth_;
};

}  // namespace render
