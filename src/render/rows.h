#pragma once

#include <vector>

#include "render/glyph_atlas.h"
#include "scene/draw_list.h"

namespace render {

// A draw list as the shaders read it: rows of four floats, and the glyphs that they name. This part needs no GL.
class Rows {
 public:
  static constexpr int texture_width = 1024;  // As in row() of shaders/common.glsl.

  struct Extent {
    std::size_t first_row;
    std::size_t instances;
  };

  void pack(const scene::DrawList& list, int largest_atlas);

  const Extent& extent(std::size_t batch) const { return extents_[batch]; }
  // The rows fill a block of this size, line by line.
  glm::ivec2 block_size() const { return block_size_; }
  const core::Vec4* block() const { return rows_.data(); }
  GlyphAtlas& atlas() { return atlas_; }

 private:
  // Most labels are the same from one frame to the next.
  struct PlacedLabel {
    scene::Label label;
    scene::Camera camera;
    std::vector<core::Vec4> rows;
    bool whole = false;
  };

  bool gather(const scene::DrawList& list);
  template <class Instance>
  void append(const std::vector<Instance>& instances, const scene::Batch& batch);
  bool append(const scene::Label& label, const scene::Camera& camera, PlacedLabel& last);

  GlyphAtlas atlas_;
  std::vector<PlacedLabel> labels_;
  std::vector<core::Vec4> rows_;
  std::vector<Extent> extents_;
  glm::ivec2 block_size_{0};
};

}  // namespace render
