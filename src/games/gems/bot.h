#pragma once

#include "gems/rules/rules.h"

namespace gems {

// Plays out each move with the gems that it can see, and takes the best.
class Bot {
 public:
  explicit Bot(core::Seed seed) : random_(seed) {}

  Input think(const State& state);

 private:
  core::Random random_;
  int ticks_to_move_ = 0;
};

}  // namespace gems
