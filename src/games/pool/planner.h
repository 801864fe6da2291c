#pragma once

#include "pool/rules/career.h"
#include "pool/rules/rules.h"

namespace pool {

// Chooses one shot by trying strokes on the real physics, each several times with the player's own error. It keeps the
// better half after every round, so the effort goes to the strokes that might be played.
class Planner {
 public:
  // `strength`, from 0 to 3, sets how many strokes it tries and whether it thinks about what comes next.
  Planner(const Rack& rack, int strength, core::Seed seed);

  // Runs about that many simulations. Returns true once it has chosen.
  bool think(int simulations);

  const Input& stroke() const { return candidates_.front().input; }
  // Where the cue ball should go first, if it is in hand.
  Vec2 cue_ball() const { return candidates_.front().cue_ball; }

 private:
  struct Candidate {
    Vec2 cue_ball;
    Input input;
    double total = 0;
    int trials = 0;

    double mean() const { return total / std::max(trials, 1); }
  };

  std::vector<Vec2> cue_ball_places();
  void add_breaks();
  void add_pots(const std::vector<Vec2>& places, int count);
  void add_safeties(const std::vector<Vec2>& places, int count);
  void try_once(Candidate& candidate);

  Rack rack_;
  int strength_;
  core::Random random_;
  std::vector<Candidate> candidates_;
  std::size_t next_ = 0;
  int round_ = 0;
};

// Takes a player's turns: waits, thinks in slices, places the cue ball, and shoots.
class Thinker {
 public:
  explicit Thinker(core::Seed seed = 0) : random_(seed) {}

  Input think(const State& state, int strength);
  // Once chosen, so that a view can show the cue being lined up.
  const Input* stroke() const { return chosen_ ? &planner_->stroke() : nullptr; }

 private:
  core::Random random_;
  std::optional<Planner> planner_;
  bool chosen_ = false;
  int ticks_ = 0;
};

}  // namespace pool
