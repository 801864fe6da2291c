#include "example/rules/rules.h"

#include <algorithm>
#include <cmath>

namespace example {
namespace {

void place_beacon(State& state) {
  state.beacon.x = state.random.real(-arena_half_width, arena_half_width);
  state.beacon.y = state.random.real(-arena_half_width, arena_half_width);
}

// An Input may come from a stranger's replay, so it is clamped here and not trusted.
void push(double& position, double& velocity, int thrust) {
  velocity = velocity * 0.93 + std::clamp(thrust, -100, 100) * 0.0001;
  position = std::clamp(position + velocity, -arena_half_width, arena_half_width);
}

bool inside(const Point& point) { return std::max(std::abs(point.x), std::abs(point.y)) <= arena_half_width; }

}  // namespace

State new_game(core::Seed seed) {
  State state{core::Random(seed)};
  place_beacon(state);
  return state;
}

void step(State& state, const Input& input, std::vector<Event>& events) {
  if (state.ticks_left == 0) return;
  --state.ticks_left;
  push(state.ship.x, state.velocity.x, input.x);
  push(state.ship.y, state.velocity.y, input.y);
  const Point gap{state.beacon.x - state.ship.x, state.beacon.y - state.ship.y};
  if (gap.x * gap.x + gap.y * gap.y > 0.8) return;
  ++state.score;
  place_beacon(state);
  events.push_back(Event::beacon_reached);
}

bool is_valid(const State& state) {
  const int whole_game = State().ticks_left;
  return inside(state.ship) && inside(state.velocity) && inside(state.beacon) && state.score >= 0 &&
         state.score <= whole_game && state.ticks_left >= 0 && state.ticks_left <= whole_game;
}

}  // namespace example
