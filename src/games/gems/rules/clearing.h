#pragma once

#include <optional>

#include "gems/rules/board.h"

namespace gems {

// A special gem, left behind by the match that made it.
struct Birth {
  Cell cell = 0;
  Gem gem;

  void fields(auto& field) {
    field("cell", cell);
    field("gem", gem);
  }
};

// A special gem going off.
struct Blast {
  Cell cell = 0;
  Power power = Power::none;
  Cells reach = 0;
};

// One step of a cascade.
struct Clearing {
  Cells cells = 0;
  std::vector<Birth> births{};
  std::vector<Blast> blasts{};
};

// What leaves a board, given the swap just made on it, if any. With `specials`, long and bent matches leave special
// gems.
Clearing plan_clearing(const Board& board, std::optional<Move> swapped, bool specials);

// Takes the gems away, but for the newborn, and lets the rest fall.
Drops carry_out(Board& board, Cells cells, const std::vector<Birth>& births);

}  // namespace gems
