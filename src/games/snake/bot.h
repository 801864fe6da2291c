#pragma once

#include "snake/rules/rules.h"

namespace snake {

// Follows a closed path through every free cell, which can never fail, and cuts across it while there is room.
class Bot {
 public:
  explicit Bot(core::Seed /*it leaves nothing to chance*/) {}

  Input think(const State& state);

 private:
  void plan_circuit(const State& state);
  int steps_between(Cell from, Cell to) const { return (place_[to] - place_[from] + length_) % length_; }

  std::array<int, cell_count> place_{};  // Along the circuit.
  int length_ = 0;
};

}  // namespace snake
