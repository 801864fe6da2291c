#pragma once

#include "bat/rules/state.h"

namespace bat {

// Hunts as a player must: it knows only what its near view, its echoes and their own glow reveal.
class Bot {
 public:
  explicit Bot(core::Seed seed, bool chirps = true) : random_(seed), chirps_(chirps) {}

  Input think(const State& state);

 private:
  Input wish(const State& state);

  core::Random random_;
  bool chirps_;
  Input course_;
  int roaming_turn_ = 0;
};

}  // namespace bat
