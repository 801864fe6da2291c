#pragma once

#include <vector>

#include "render/gl.h"
#include "scene/draw_list.h"

namespace render {

// Shader programs, one for each kind of geometry, warp and material, compiled when first asked for.
class Programs {
 public:
  struct Key {
    scene::Kind kind;
    const scene::Warp* warp;
    const scene::Material* material;

    bool operator==(const Key&) const = default;
  };

  struct Program {
    Key key;
    GLuint id;
    GLint pass_uniform;
  };

  Programs() = default;
  Programs(const Programs&) = delete;
  Programs& operator=(const Programs&) = delete;
  ~Programs();

  // Throws if the driver rejects a shader.
  Program get(const Key& key);

 private:
  std::vector<Program> programs_;
};

}  // namespace render
