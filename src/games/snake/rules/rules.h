#pragma once

#include "core/random.h"
#include "snake/rules/grid.h"

namespace snake {

constexpr int ticks_per_second = 60;
inline constexpr std::array ticks_per_step{11, 8, 5};  // By speed.
constexpr std::size_t most_queued_turns = 2;
constexpr int starting_length = 3;

enum class Phase { ready, moving, crashed, won };

constexpr std::array<std::string_view, 4> names(Phase /*tag*/) { return {"ready", "moving", "crashed", "won"}; }

struct State {
  core::Random random;
  bool wraps = false;
  int speed = 0;
  std::vector<Cell> obstacles{};  // Tiles.

  Phase phase = Phase::ready;
  std::vector<Cell> body{};  // Head first.
  Direction heading = Direction::right;
  std::vector<Direction> turns{};  // Waiting, one for each coming step.
  int ticks_to_step = 1;
  std::optional<Cell> food{};

  void fields(auto& field) {
    field("random", random);
    field("wraps", wraps);
    field("speed", speed);
    field("obstacles", obstacles);
    field("phase", phase);
    field("body", body);
    field("heading", heading);
    field("turns", turns);
    field("ticks_to_step", ticks_to_step);
    field("food", food);
  }

  int score() const { return static_cast<int>(body.size()) - starting_length; }
  // The way it will be going once the waiting turns are made.
  Direction final_heading() const { return turns.empty() ? heading : turns.back(); }
};

// Two presses can fall within one tick.
struct Input {
  Direction first = Direction::none;
  Direction second = Direction::none;

  void fields(auto& field) {
    field("first", first);
    field("second", second);
  }
};

enum class Event { stepped, turned, ate, crashed, won };
using Events = std::vector<Event>;

struct Setup {
  int speed = 1;
  bool wraps = false;
  bool obstacles = false;
};

State new_game(const Setup& setup, core::Seed seed);
void step(State& state, const Input& input, Events& events);
bool is_valid(const State& state);

}  // namespace snake
