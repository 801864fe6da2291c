#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "core/random.h"

namespace bat {

// A square of the endless ground.
struct Tile {
  core::Seed world = 0;
  int x = 0;
  int z = 0;

  bool operator==(const Tile&) const = default;
};

// Keeps what was made for the tiles near a traveller, in memory that travel never grows: a tile takes the place of
// those a multiple of `side` away. So any window of `side` tiles each way stays whole.
template <class Content>
class Tiles {
 public:
  explicit Tiles(int side) { widen_to(side); }

  // If the tile is not here, `fill` turns an earlier tile's content into its own.
  const Content& at(const Tile& tile, const auto& fill) {
    std::unique_ptr<Slot>& slot = place_of(tile);
    if (slot && slot->tile == tile) return slot->content;
    if (!slot) slot = std::make_unique<Slot>();
    fill(slot->content);
    slot->tile = tile;
    return slot->content;
  }

  void widen_to(int side) {
    if (side <= side_) return;
    side_ = side;
    for (std::unique_ptr<Slot>& slot : std::exchange(slots_, Slots(static_cast<std::size_t>(side) * side))) {
      if (slot) place_of(slot->tile).swap(slot);
    }
  }

 private:
  struct Slot {
    Tile tile;
    Content content;
  };
  using Slots = std::vector<std::unique_ptr<Slot>>;

  int wrap(int index) const {
    const int remainder = index % side_;
    return remainder < 0 ? remainder + side_ : remainder;
  }
  std::unique_ptr<Slot>& place_of(const Tile& tile) { return slots_[wrap(tile.z) * side_ + wrap(tile.x)]; }

  int side_ = 0;
  Slots slots_;
};

}  // namespace bat
