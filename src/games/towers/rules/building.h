#pragma once

#include "towers/rules/state.h"

namespace towers {

constexpr int dismantling_beats = 3 * beats_per_second;

// What building a tower would do.
struct Proposal {
  std::optional<Objection> objection;
  std::optional<Maze> maze{};  // With the tower in it, if there is room for it.
};

Proposal propose(const State& state, Point at, TowerKind kind);

// All of its cost until it has fired, then three quarters, or during a wave, half.
int refund_for(const State& state, const Tower& tower);

// These do nothing if there is no such tower.
void build(State& state, Point at, TowerKind kind, Events& events);
void upgrade(State& state, Point cell, Events& events);
void sell(State& state, Point cell, Events& events);
void retarget(State& state, Point cell);

// One beat.
void dismantle(State& state);

}  // namespace towers
