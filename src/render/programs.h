#pragma once

#include <array>
#include <vector>

#include "render/gl.h"
#include "render/pass_state.h"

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
  void use(std::size_t number, const PassUniforms& uniforms);

 private:
  struct Program {
    Key key;
    GLuint id;
    std::array<GLuint, 2> shaders;
    GLint pass_uniform = -1;
    Setting<PassUniforms> uniforms{};
  };

  void make_current(const Program& program);

  std::vector<Program> programs_;
  std::size_t awaited_ = 0;
  Setting<GLuint> current_;
};

}  // namespace render
