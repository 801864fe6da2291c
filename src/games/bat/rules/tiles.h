#pragma once

#include <array>
#include <memory>

#include "core/random.h"

namespace bat {

// A square of the endless ground.
struct Tile {
  core::Seed world = 0;
  int x = 0;
  int z = 0;

  bool operator==(const Tile&) const = default;
};

// Keeps what was made for the tiles near a traveller, in memory that never grows: a tile takes the place of those a
// multiple of `side` away. So any window of `side` tiles each way stays whole.
template <class Content, int side>
class Tiles {
 public:
  // If the tile is not here, `fill` turns an earlier tile's content into its own.
  const Content& at(const Tile& tile, const auto& fill) {
    std::unique_ptr<Slot>& slot = slots_[wrap(tile.z) * side + wrap(tile.x)];
    if (slot && slot->tile == tile) return slot->content;
    if (!slot) slot = std::make_unique<Slot>();
    fill(slot->content);
    slot->tile = tile;
    return slot->content;
  }

 private:
  struct Slot {
    Tile tile;
    Content content;
  };

  static int wrap(int index) { return (index % side + side) % side; }

  std::array<std::unique_ptr<Slot>, std::size_t{side} * side> slots_;
};

}  // namespace bat
