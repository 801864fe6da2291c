#include "render/renderer.h"

#include <algorithm>
#include <array>

#include "render/deep_target.h"
#include "render/mesh_store.h"
#include "render/pass_state.h"
#include "render/programs.h"
#include "render/quads.h"
#include "render/texture.h"
#include "render/triangles.h"

namespace render {

using scene::Kind;

class Renderer::Gpu {
 public:
  explicit Gpu(Depth depth) : depth_(depth) { glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest_texture_); }

  int largest_atlas() const { return std::min(largest_texture_, 4096); }

  void draw(const scene::DrawList& list, Rows& rows, glm::ivec2 target_size) {
    request_programs(list);
    programs_.await();
    upload(rows);
    choose_target(list, target_size);
    std::size_t batch = 0;
    for (std::size_t pass = 0; pass < list.passes.size(); ++pass) {
      const bool is_empty = batch == list.batches.size() || list.batches[batch].pass != pass;
      if (is_empty && !list.passes[pass].background) continue;
      state_.begin(list.passes[pass], target_size.y);
      PassUniforms uniforms = uniforms_of(list.passes[pass]);
      for (; batch < list.batches.size() && list.batches[batch].pass == pass; ++batch) {
        uniforms.covering = list.batches[batch].style.additive ? 0 : 1;
        uniforms.first_row = static_cast<float>(rows.extent(batch).first_row);
        programs_.use(batch_programs_[batch], uniforms);
        draw_batch(list.passes[pass], list.batches[batch], rows.extent(batch));
      }
    }
    if (deep_target_) {
      state_.clip_to({0, 0, target_size});  // It clips a copy too.
      deep_target_->end();
    }
    meshes_.drop_unused();
  }

 private:
  void request_programs(const scene::DrawList& list) {
    batch_programs_.clear();
    for (const scene::Batch& batch : list.batches) {
      const scene::Warp* warp = batch.kind == Kind::label ? nullptr : list.passes[batch.pass].camera.warp;
      batch_programs_.push_back(programs_.request({batch.kind, warp, batch.style.material}));
    }
  }

  void upload(Rows& rows) {
    const int side = rows.atlas().side();
    if (side != atlas_.height()) atlas_.resize(side, side);
    for (const GlyphAtlas::Patch& patch : rows.atlas().take_patches()) {
      atlas_.write(patch.corner, patch.size, patch.coverage.data());
    }
    const glm::ivec2 block = rows.block_size();
    if (block.y > instances_.height()) instances_.resize(Rows::texture_width, block.y * 2);
    instances_.write({0, 0}, block, rows.block());
  }

  void choose_target(const scene::DrawList& list, glm::ivec2 size) {
    const auto tests_depth = [](const scene::Pass& pass) { return pass.depth_test; };
    if (depth_ == Depth::in_window || std::none_of(list.passes.begin(), list.passes.end(), tests_depth))
      return deep_target_.reset();
    if (!deep_target_ || deep_target_->size() != size) deep_target_.emplace(size);
    deep_target_->begin();
  }

  void draw_batch(const scene::Pass& pass, const scene::Batch& batch, Rows::Extent extent) {
    // Flat things have soft, see-through edges, which must not hide what is drawn after them.
    const bool solid = (batch.kind == Kind::mesh || batch.kind == Kind::sphere) && !batch.style.additive;
    if (pass.depth_test) state_.write_depth(solid);

    if (!batch.mesh) return quads_.draw(extent.instances);
    meshes_.bind(batch.mesh);
    glEnable(GL_CULL_FACE);
    glDrawElementsInstanced(GL_TRIANGLES, spaced_count(batch.mesh->indices.size()), GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(extent.instances));
    glDisable(GL_CULL_FACE);
    quads_.bind();
  }

  Depth depth_;
  GLint largest_texture_ = 0;
  PassState state_;
  Programs programs_;
  MeshStore meshes_;
  std::optional<DeepTarget> deep_target_;
  Setting<int> active_unit_;
  Texture atlas_{active_unit_, atlas_texture_unit, {GL_R8, GL_RED, GL_UNSIGNED_BYTE, GL_LINEAR}};
  Texture instances_{active_unit_, instance_texture_unit, {GL_RGBA32F, GL_RGBA, GL_FLOAT, GL_NEAREST}};
  Quads quads_;
  std::vector<std::size_t> batch_programs_;
};

Renderer::Renderer(Depth depth) : depth_(depth) {}
Renderer::~Renderer() = default;

void Renderer::prepare(const scene::DrawList& list) { rows_.pack(list, GlyphAtlas::first_side); }

void Renderer::draw(const scene::DrawList& list, glm::ivec2 target_size) {
  if (!gpu_) gpu_ = std::make_unique<Gpu>(depth_);
  rows_.pack(list, gpu_->largest_atlas());
  gpu_->draw(list, rows_, target_size);
}

Picture read_picture(glm::ivec2 size) {
  const std::size_t width = size.x;
  std::vector<std::array<std::uint8_t, 4>> bottom_first(width * size.y);
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, bottom_first.data());
  Picture picture{size, {}};
  picture.pixels.reserve(bottom_first.size() * 3);
  for (std::size_t y = size.y; y-- > 0;) {
    for (const auto& pixel : std::span(bottom_first).subspan(y * width, width)) {
      picture.pixels.insert(picture.pixels.end(), pixel.begin(), pixel.end() - 1);
    }
  }
  return picture;
}

}  // namespace render
