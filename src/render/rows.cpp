#include "render/rows.h"

#include <algorithm>
#include <cstring>
#include <span>

namespace render {

void Rows::pack(const scene::DrawList& list, int largest_atlas) {
  // A full atlas is first emptied of old glyphs, and grown only if one frame's own do not fit.
  for (int side = atlas_.side(); !gather(list) && side <= largest_atlas; side *= 2) atlas_.start_over(side);

  const int count = static_cast<int>(rows_.size());
  block_size_ = {std::min(count + 1, texture_width), count / texture_width + 1};
  rows_.resize(static_cast<std::size_t>(block_size_.x) * block_size_.y);
}

template <class Instance>
void Rows::append(const std::vector<Instance>& instances, const scene::Batch& batch) {
  static_assert(sizeof(Instance) % sizeof(core::Vec4) == 0);
  const std::size_t first = rows_.size();
  rows_.resize(first + batch.count * (sizeof(Instance) / sizeof(core::Vec4)));
  std::memcpy(&rows_[first].x, &instances[batch.first], batch.count * sizeof(Instance));
}

// Returns false if the atlas ran out of room.
bool Rows::gather(const scene::DrawList& list) {
  using scene::Kind;
  constexpr std::size_t rows_per_glyph = 3;
  rows_.clear();
  extents_.clear();
  bool all_fit = true;
  for (const scene::Batch& batch : list.batches) {
    Extent extent{rows_.size(), batch.count};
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

}  // namespace render
