#include "render/mesh_store.h"

#include <cstddef>

#include "render/triangles.h"

namespace render {
namespace {

void declare_attribute(GLuint location, GLint floats, std::size_t offset) {
  glEnableVertexAttribArray(location);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes a buffer offset as a pointer.
  glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(scene::Vertex), reinterpret_cast<void*>(offset));
}

}  // namespace

MeshStore::Upload::Upload(const scene::Mesh& mesh) {
  glGenVertexArrays(1, &vertex_array_);
  glGenBuffers(2, buffers_.data());
  bind();
  fill_buffer(GL_ARRAY_BUFFER, buffers_[0], mesh.vertices);
  fill_buffer(GL_ELEMENT_ARRAY_BUFFER, buffers_[1],
              spaced_out(mesh.indices.size(), [&](std::size_t i) { return mesh.indices[i]; }));
  declare_attribute(0, 3, offsetof(scene::Vertex, position));
  declare_attribute(1, 3, offsetof(scene::Vertex, normal));
  declare_attribute(2, 4, offsetof(scene::Vertex, colour));
}

MeshStore::Upload::~Upload() {
  glDeleteBuffers(2, buffers_.data());
  glDeleteVertexArrays(1, &vertex_array_);
}

void MeshStore::bind(const std::shared_ptr<const scene::Mesh>& mesh) {
  uploads_.try_emplace(mesh, *mesh).first->second.bind();
}

void MeshStore::drop_unused() {
  std::erase_if(uploads_, [](const auto& entry) { return entry.first.use_count() == 1; });
}

}  // namespace render
