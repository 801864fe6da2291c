#pragma once

#include "gems/rules/clearing.h"

namespace gems {

constexpr int ticks_per_second = 60;
constexpr int classic_ticks = 180 * ticks_per_second;
constexpr int ticks_to_hint = 10 * ticks_per_second;
constexpr int stuck_penalty = 50;
constexpr int moves_per_level = 20;
constexpr int points_per_spare_move = 5;
constexpr std::size_t most_queued_moves = 32;

constexpr int swap_ticks = 9;
constexpr int clear_ticks = 14;
// Gems fall with a steady acceleration, in cells and ticks, and are then given a moment to bounce.
constexpr double gravity = 0.017;
constexpr int bounce_ticks = 6;

enum class Mode { classic, arcade, zen };

//   waiting -> swapping -> clearing <-> falling -> waiting
// A swap that matches nothing goes from swapping back to waiting, and a new deal is a fall.
enum class Phase { waiting, swapping, clearing, falling };

constexpr std::array<std::string_view, 3> names(Mode /*tag*/) { return {"classic", "arcade", "zen"}; }
constexpr std::array<std::string_view, 4> names(Phase /*tag*/) {
  return {"waiting", "swapping", "clearing", "falling"};
}

// What an Arcade level asks for: points, or with a kind, that many gems of it.
struct Target {
  int amount = 0;
  int kind = no_kind;
};

Target target_of(int level);

struct State {
  core::Random random;
  Mode mode = Mode::classic;
  Board board{};
  std::int64_t score = 0;
  bool finished = false;

  Phase phase = Phase::falling;
  int phase_ticks = 0;
  Move swap{};                  // While swapping. The board changes only once a legal one has arrived.
  Cells doomed = 0;             // While clearing.
  std::vector<Birth> births{};  // While clearing.
  Drops drops{};                // While falling.
  int cascade = 0;              // The multiplier of the latest clearing.
  std::vector<Move> queue{};    // Moves made while gems were in motion.

  int ticks_left = classic_ticks;  // Classic.
  int idle_ticks = 0;              // Since the last legal move came to rest.
  std::optional<Move> hint{};

  int level = 1;  // Arcade.
  int progress = 0;
  int moves_left = moves_per_level;

  void fields(auto& field) {
    field("random", random);
    field("mode", mode);
    field("board", board);
    field("score", score);
    field("finished", finished);
    field("phase", phase);
    field("phase_ticks", phase_ticks);
    field("swap", swap);
    field("doomed", doomed);
    field("births", births);
    field("drops", drops);
    field("cascade", cascade);
    field("queue", queue);
    field("ticks_left", ticks_left);
    field("idle_ticks", idle_ticks);
    field("hint", hint);
    field("level", level);
    field("progress", progress);
    field("moves_left", moves_left);
  }
};

// A move between cells that are not neighbours, as the default is, is no move.
struct Input {
  Cell from = 0;
  Cell to = 0;
  bool wants_hint = false;

  void fields(auto& field) {
    field("from", from);
    field("to", to);
    field("wants_hint", wants_hint);
  }
};

struct Event {
  enum class Kind {
    swapped,      // cells
    slid_back,    // cells
    cleared,      // cells, amount in points
    blast,        // cell, power, cells
    landed,       //
    hinted,       // amount charged
    stuck,        // amount charged
    level_won,    // amount paid
    second_left,  // amount of them, near the end
    finished,
  };
  Kind kind = Kind::swapped;
  Cells cells = 0;
  std::int64_t amount = 0;
  Cell cell = 0;
  Power power = Power::none;
};

using Events = std::vector<Event>;

State new_game(Mode mode, core::Seed seed);
void step(State& state, const Input& input, Events& events);
bool is_valid(const State& state);

// How long a gem takes to fall that many cells.
double fall_ticks(int cells);

}  // namespace gems
