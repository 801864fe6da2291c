#include "render/rows.h"

#include <algorithm>
#include <cstring>

namespace render {

void Rows::pack(const scene::DrawList& list, int largest_atlas) {
  // A full atlas is first emptied of old glyphs, and grown only if one frame's own do not fit.
  for (int side = atlas_.side(); !gather(list) && side <= largest_atlas; side *= 2) {
    atlas_.start_over(side);
    labels_.clear();
  }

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

// This and gather() return false if the atlas ran out of room.
bool Rows::append(const scene::Label& label, const scene::Camera& camera, PlacedLabel& last) {
  const bool is_placed = last.whole && last.label == label && last.camera == camera;
  if (!is_placed) {
    last.label = label;
    last.camera = camera;
    last.rows.clear();
    last.whole = atlas_.place(label, camera, last.rows);
  }
  rows_.insert(rows_.end(), last.rows.begin(), last.rows.end());
  return last.whole;
}

bool Rows::gather(const scene::DrawList& list) {
  using scene::Kind;
  constexpr std::size_t rows_per_glyph = 3;
  rows_.clear();
  extents_.clear();
  labels_.resize(list.labels.size());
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
        for (std::size_t i = batch.first; i < batch.first + batch.count; ++i) {
          all_fit = append(list.labels[i], list.passes[batch.pass].camera, labels_[i]) && all_fit;
        }
        extent.instances = (rows_.size() - extent.first_row) / rows_per_glyph;
    }
    extents_.push_back(extent);
  }
  return all_fit;
}

}  // namespace render
