#pragma once

#include "pool/rules/state.h"

namespace pool {

// The limits of an Input's stroke.
constexpr int slowest_cue = 100;
constexpr int fastest_cue = 8000;
constexpr int farthest_tip = 600;
constexpr int steepest_cue = 80;
constexpr double placing_units_per_metre = 10'000;

struct Setup {
  Mode mode = Mode::computer;
  Game game = Game::eight_ball;
  int rival = 1;
  Experience experience{};  // The person's, in a career.
};

State new_game(const Setup& setup, core::Seed seed);
void step(State& state, const Input& input, Events& events);
bool is_valid(const State& state);

// Between directions and the units of an Input's aim.
double radians_of(double aim);
double aim_along(Vec2 way);

// The shot that an Input asks for, before any error.
Played intended_shot(const Rack& rack, const Input& input);
// The same as that player really strikes it.
Played struck(Played played, const Player& player, core::Random& random);
bool needs_call(const State& state);
Input placing(int ball, Vec2 at);
Vec2 place_of(const Input& input);
bool may_place(const State& state, int ball, Vec2 at);

}  // namespace pool
