#pragma once

#include <vector>

#include "curveball/rules/state.h"

// Every formula keeps the original's order of operations: recordings of it are matched to the last bit that counts.
namespace curveball {

using Events = std::vector<Event>;

constexpr int lead_in_frames = 8;  // Of empty tunnel, between "start game" and the first card.
constexpr int card_frames = 45;
constexpr int dead_frames = 19;
constexpr double player_lag = 1.5;

struct Setup {
  int level = 1;
  bool beyond = false;
  bool paddle_first = false;
  bool lead_in = false;
};

State new_game(const Setup& setup);

// Plays one frame, and appends what happened to `events`.
void step(State& state, const Input& input, Events& events);

bool has_ended(const State& state);

// Whether a State from a file is safe to play on from.
bool is_valid(const State& state);

}  // namespace curveball
