#pragma once

#include <optional>

#include "core/random.h"
#include "curveball/rules/rules.h"

namespace curveball {

// Plays by trying swings on copies of the game, a few each frame, and keeping the best.
class Bot {
 public:
  explicit Bot(core::Seed seed) : random_(seed) {}

  Input think(const State& state);

 private:
  // The paddle winds up, then passes through (x, y) at (vx, vy) a frame, `frames` from now.
  struct Swing {
    double x = 0;
    double y = 0;
    double vx = 0;
    double vy = 0;
    int frames = 0;
    bool serves = false;

    Input next_input(const State& state);
  };

  Swing plain_swing(const State& state);
  Swing varied(Swing swing, const State& state);
  double worth(Swing swing, State state);
  void improve_swing(const State& state);

  core::Random random_;
  std::optional<Swing> plain_;
  Swing best_;
  double best_worth_ = 0;
  int patience_ = 0;  // Strikes to play for their awards before going for the point.
  Events events_;
};

}  // namespace curveball
