#include "render/renderer.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "render/deep_target.h"
#include "render/glyph_atlas.h"
#include "render/mesh_store.h"
#include "render/programs.h"
#include "render/quads.h"

namespace render {
namespace {

using core::Vec2;
using core::Vec3;
using core::Vec4;
using scene::Kind;

constexpr int texture_width = 1024;  // As in row() of shaders/common.glsl.
constexpr std::size_t rows_per_glyph = 3;

// u_pass of shaders/common.glsl.
struct PassUniforms {
  glm::mat4 camera;
  Vec3 eye;
  float fog_begins;
  Vec3 right;
  float fog_ends;
  Vec3 down;
  float covering;
  Vec3 towards_light;
  float ambient;
  Vec4 light_colour;
  Vec4 fog_colour;
  Vec2 viewport_size;
  float first_row;
  float opacity;
  Vec4 viewport_corner;
  decltype(scene::Pass::extra) extra;
};

// GL's viewport is whole pixels. Rounding each edge keeps neighbours flush.
scene::Rect snapped(const scene::Rect& rect) {
  const Vec2 from = glm::round(rect.corner());
  const Vec2 size = glm::round(rect.corner() + rect.size()) - from;
  return {from.x, from.y, size.x, size.y};
}

void set_area(auto gl_function, const scene::Rect& rect, int target_height) {
  const glm::ivec4 area(rect.x, rect.bottom(), rect.width, rect.height);
  gl_function(area.x, target_height - area.y, area.z, area.w);
}

void begin_pass(const scene::Pass& pass, int target_height) {
  const scene::Rect viewport = snapped(pass.camera.viewport);
  set_area(glViewport, viewport, target_height);
  set_area(glScissor, pass.clip ? snapped(*pass.clip).overlap(viewport) : viewport, target_height);
  if (pass.background) {
    glClearColor(pass.background->x, pass.background->y, pass.background->z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
  }
  if (pass.depth_test) {
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
  } else {
    glDisable(GL_DEPTH_TEST);
  }
}

PassUniforms uniforms_of(const scene::Pass& pass, const scene::Batch& batch, std::size_t first_row) {
  const scene::Camera& camera = pass.camera;
  const scene::Rect viewport = snapped(camera.viewport);
  return {.camera = camera.matrix,
          .eye = camera.eye,
          .fog_begins = pass.fog.begins,
          .right = camera.right,
          .fog_ends = pass.fog.ends,
          .down = camera.down,
          .covering = batch.style.additive ? 0.0f : 1.0f,
          .towards_light = pass.light.towards,
          .ambient = pass.light.ambient,
          .light_colour = pass.light.colour,
          .fog_colour = pass.fog.colour,
          .viewport_size = viewport.size(),
          .first_row = static_cast<float>(first_row),
          .opacity = pass.opacity,
          .viewport_corner = {viewport.corner(), 0, 0},
          .extra = pass.extra};
}

}  // namespace

class Renderer::State {
 public:
  explicit State(Depth depth) : depth_(depth) {
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LEQUAL);
  }

  void draw(const scene::DrawList& list, glm::ivec2 target_size) {
    // A full atlas is first emptied of old glyphs, and grown only if one frame's own do not fit.
    for (bool grow = false; !gather_rows(list); grow = true) {
      if (atlas_.start_over(grow)) continue;
      gather_rows(list);
      break;
    }
    programs_.await();
    upload_rows();
    choose_target(list, target_size);
    std::size_t batch = 0;
    for (std::size_t pass = 0; pass < list.passes.size(); ++pass) {
      const bool is_empty = batch == list.batches.size() || list.batches[batch].pass != pass;
      if (is_empty && !list.passes[pass].background) continue;
      begin_pass(list.passes[pass], target_size.y);
      for (; batch < list.batches.size() && list.batches[batch].pass == pass; ++batch) {
        draw_batch(list.passes[pass], list.batches[batch], extents_[batch]);
      }
    }
    if (deep_target_) deep_target_->end();
    meshes_.drop_unused();
  }

 private:
  struct Extent {
    std::size_t first_row;
    std::size_t instances;
    std::size_t program;
  };

  void choose_target(const scene::DrawList& list, glm::ivec2 size) {
    const auto tests_depth = [](const scene::Pass& pass) { return pass.depth_test; };
    if (depth_ == Depth::in_window || std::none_of(list.passes.begin(), list.passes.end(), tests_depth))
      return deep_target_.reset();
    if (!deep_target_ || deep_target_->size() != size) deep_target_.emplace(size);
    deep_target_->begin();
  }

  template <class Instance>
  void append(const std::vector<Instance>& instances, const scene::Batch& batch) {
    static_assert(sizeof(Instance) % sizeof(Vec4) == 0);
    const std::size_t first = rows_.size();
    rows_.resize(first + batch.count * (sizeof(Instance) / sizeof(Vec4)));
    std::memcpy(&rows_[first].x, &instances[batch.first], batch.count * sizeof(Instance));
  }

  // Returns false if the atlas ran out of room.
  bool gather_rows(const scene::DrawList& list) {
    rows_.clear();
    extents_.clear();
    bool all_fit = true;
    for (const scene::Batch& batch : list.batches) {
      const scene::Warp* warp = batch.kind == Kind::label ? nullptr : list.passes[batch.pass].camera.warp;
      Extent extent{rows_.size(), batch.count, programs_.request({batch.kind, warp, batch.style.material})};
      switch (batch.kind) {
        case Kind::shape: append(list.shapes, batch); break;
        case Kind::stroke: append(list.strokes, batch); break;
        case Kind::limb: append(list.limbs, batch); break;
        case Kind::sphere: append(list.spheres, batch); break;
        case Kind::mesh: append(list.mesh_instances, batch); break;
        case Kind::label:
          for (const scene::Label& label : std::span(list.labels).subspan(batch.first, batch.count)) {
            all_fit = atlas_.place(label, list.passes[batch.pass].camera, rows_) && all_fit;
          }
          extent.instances = (rows_.size() - extent.first_row) / rows_per_glyph;
      }
      extents_.push_back(extent);
    }
    return all_fit;
  }

  void upload_rows() {
    const int height = static_cast<int>(rows_.size() / texture_width) + 1;
    const int width = std::min(static_cast<int>(rows_.size()) + 1, texture_width);
    rows_.resize(static_cast<std::size_t>(height) * width);
    if (height > instances_.height()) instances_.resize(texture_width, height * 2);
    instances_.write(0, 0, width, height, rows_.data());
  }

  void draw_batch(const scene::Pass& pass, const scene::Batch& batch, Extent extent) {
    const PassUniforms uniforms = uniforms_of(pass, batch, extent.first_row);
    glUniform4fv(programs_.use(extent.program), sizeof uniforms / sizeof(Vec4), &uniforms.camera[0].x);
    // Flat things have soft, see-through edges, which must not hide what is drawn after them.
    const bool solid = (batch.kind == Kind::mesh || batch.kind == Kind::sphere) && !batch.style.additive;
    if (pass.depth_test) glDepthMask(solid ? GL_TRUE : GL_FALSE);

    if (!batch.mesh) return quads_.draw(extent.instances);
    meshes_.bind(batch.mesh);
    glEnable(GL_CULL_FACE);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(batch.mesh->indices.size()), GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(extent.instances));
    glDisable(GL_CULL_FACE);
    quads_.bind();
  }

  Depth depth_;
  Programs programs_;
  GlyphAtlas atlas_;
  MeshStore meshes_;
  std::optional<DeepTarget> deep_target_;
  Texture instances_{instance_texture_unit, {GL_RGBA32F, GL_RGBA, GL_FLOAT, GL_NEAREST}};
  Quads quads_;
  std::vector<Vec4> rows_;
  std::vector<Extent> extents_;
};

Renderer::Renderer(Depth depth) : state_(std::make_unique<State>(depth)) {}
Renderer::~Renderer() = default;

void Renderer::draw(const scene::DrawList& list, glm::ivec2 target_size) { state_->draw(list, target_size); }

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
