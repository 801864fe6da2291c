#pragma once

#include "core/random.h"
#include "towers/rules/rules.h"

namespace towers {

// How a bot builds. The defaults are its best; the others are for checking the game's balance.
struct Strategy {
  bool makes_maze = true;
  std::optional<TowerKind> only_kind{};
};

// Lays walls across the field with their gaps at alternate ends, arms the middle, and upgrades what fires most.
class Bot {
 public:
  explicit Bot(core::Seed seed, Strategy strategy = {}) : random_(seed), strategy_(strategy) {}

  Input think(const State& state);

 private:
  struct Site {
    Point at;
    TowerKind kind;
  };

  void plan(const State& state);
  std::optional<Input> build(const State& state);
  Input improve(const State& state) const;

  core::Random random_;
  Strategy strategy_;
  std::vector<Site> sites_;  // In the order of building.
  int ticks_ = 0;
};

}  // namespace towers
