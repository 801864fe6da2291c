#pragma once

#include <array>
#include <map>
#include <memory>

#include "render/gl.h"
#include "scene/mesh.h"

namespace render {

// Meshes on the GPU. Each is uploaded when first drawn and dropped once its game has let go of it.
class MeshStore {
 public:
  void bind(const std::shared_ptr<const scene::Mesh>& mesh);
  void drop_unused();

 private:
  class Upload {
   public:
    explicit Upload(const scene::Mesh& mesh);
    Upload(const Upload&) = delete;
    Upload& operator=(const Upload&) = delete;
    ~Upload();

    void bind() const { glBindVertexArray(vertex_array_); }

   private:
    GLuint vertex_array_ = 0;
    std::array<GLuint, 2> buffers_{};
  };

  std::map<std::shared_ptr<const scene::Mesh>, Upload> uploads_;
};

}  // namespace render
