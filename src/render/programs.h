#pragma once

#include <array>
#include <vector>

#include "render/gl.h"
#include "scene/draw_list.h"

namespace render {

// Shader programs, one for each kind of geometry, warp and material, compiled when first wanted.
class Programs {
 public:
  struct Key {
    scene::Kind kind;
    const scene::Warp* warp;
    const scene::Material* material;

    bool operator==(const Key&) const = default;
  };

  Programs() = default;
  Programs(const Programs&) = delete;
  Programs& operator=(const Programs&) = delete;
  ~Programs();

  // Starts compiling a program if it is new, and returns its number.
  std::size_t request(const Key& key);
  // Waits for those requested. Asking a driver how a link went makes it finish everything before it, so that is done
  // once for all, ahead of any drawing. Throws if the driver rejects a shader.
  void await();
  // Makes a program current, and returns the location of its u_pass.
  GLint use(std::size_t number);

 private:
  struct Program {
    Key key;
    GLuint id;
    std::array<GLuint, 2> shaders;
    GLint pass_uniform = -1;
  };

  std::vector<Program> programs_;
  std::size_t awaited_ = 0;
  GLuint current_ = 0;
};

}  // namespace render
