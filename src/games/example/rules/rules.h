#pragma once

#include <vector>

#include "core/random.h"

// The smallest whole game: steer a ship to as many beacons as you can in half a minute.
namespace example {

constexpr int ticks_per_second = 60;
constexpr double arena_half_width = 5;

struct Point {
  double x = 0;
  double y = 0;

  void fields(auto& field) {
    field("x", x);
    field("y", y);
  }
};

struct State {
  core::Random random;
  Point ship;
  Point velocity;
  Point beacon;
  int score = 0;
  int ticks_left = 30 * ticks_per_second;

  void fields(auto& field) {
    field("random", random);
    field("ship", ship);
    field("velocity", velocity);
    field("beacon", beacon);
    field("score", score);
    field("ticks_left", ticks_left);
  }
};

// In percent of full thrust.
struct Input {
  int x = 0;
  int y = 0;

  void fields(auto& field) {
    field("x", x);
    field("y", y);
  }
};

enum class Event { beacon_reached };

State new_game(core::Seed seed);
void step(State& state, const Input& input, std::vector<Event>& events);
bool is_valid(const State& state);

}  // namespace example
