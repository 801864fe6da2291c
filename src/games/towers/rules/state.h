#pragma once

#include <algorithm>
#include <cmath>
#include <memory>

#include "towers/rules/catalogue.h"
#include "towers/rules/maze.h"

namespace towers {

struct Tower {
  Point at;
  TowerKind kind = TowerKind::gun;
  int level = 0;
  Targeting targeting = Targeting::first;
  int reloading = 0;
  bool has_fired = false;  // Or, for a booster, has strengthened a shot.
  int dismantling = 0;     // Beats until it is gone, while being sold during a wave.

  void fields(auto& field) {
    field("at", at);
    field("kind", kind);
    field("level", level);
    field("targeting", targeting);
    field("reloading", reloading);
    field("has_fired", has_fired);
    field("dismantling", dismantling);
  }

  Point centre() const { return {(at.x + 1) * units_per_cell, (at.y + 1) * units_per_cell}; }
};

// It is on its way from one cell to another: a neighbour, or for a flier, the exit.
struct Creep {
  int id = 0;  // Rises through the list.
  CreepKind kind = CreepKind::plain;
  int wave = 1;
  Point from;
  Point to;
  int progress = 0;
  std::int64_t health = 1;
  int chilled = 0;  // Beats left.
  int chill_level = 0;

  void fields(auto& field) {
    field("id", id);
    field("kind", kind);
    field("wave", wave);
    field("from", from);
    field("to", to);
    field("progress", progress);
    field("health", health);
    field("chilled", chilled);
    field("chill_level", chill_level);
  }

  bool flies() const { return kind == CreepKind::flying; }
  // The root is taken even for a single step: in a mixed crowd, a mispredicted branch costs more.
  int leg_length() const {
    const int squared = (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
    return std::max(static_cast<int>(std::sqrt(squared) * units_per_cell), 1);
  }
  Point position() const;
};

// A wave that is still coming in.
struct Arrival {
  int wave = 1;
  int left = 0;
  int wait = 0;

  void fields(auto& field) {
    field("wave", wave);
    field("left", left);
    field("wait", wait);
  }
};

// The path-finder's playground, which has no creeps or towers.
struct Sandbox {
  std::array<std::uint64_t, side> walls{};  // A bit for each cell of each row.
  Point destination;
  bool four_moves = false;

  void fields(auto& field) {
    field("walls", walls);
    field("destination", destination);
    field("four_moves", four_moves);
  }

  bool has_wall(Point at) const { return (walls[at.y] >> at.x & 1) != 0; }
};

struct State {
  int map = 0;
  int health_percent = 100;  // The difficulty.
  std::optional<Sandbox> sandbox{};

  int speed = 1;  // Beats in a tick.
  bool paused = false;
  int gold = 200;
  int lives = 20;
  std::int64_t score = 0;
  int wave = 0;  // The latest to have begun.
  int beats_to_wave = 0;
  bool has_won = false;
  int creeps_ever = 0;
  std::vector<Arrival> arrivals{};
  std::vector<Creep> creeps{};
  std::vector<Tower> towers{};

  void fields(auto& field) {
    field("map", map);
    field("health_percent", health_percent);
    field("sandbox", sandbox);
    field("speed", speed);
    field("paused", paused);
    field("gold", gold);
    field("lives", lives);
    field("score", score);
    field("wave", wave);
    field("beats_to_wave", beats_to_wave);
    field("has_won", has_won);
    field("creeps_ever", creeps_ever);
    field("arrivals", arrivals);
    field("creeps", creeps);
    field("towers", towers);
  }

  const Map& layout() const { return maps()[map]; }
  Point exit() const { return sandbox ? sandbox->destination : layout().exit; }
  bool wave_under_way() const { return !creeps.empty() || !arrivals.empty(); }
  bool finished() const { return lives == 0 || (wave == last_endless_wave && !wave_under_way()); }
  const Tower* tower_on(Point cell) const;

  // Derived, and never saved. Whatever changes the ground calls forget_maze().
  const Maze& maze() const;
  void forget_maze() { solved_maze.reset(); }
  mutable std::shared_ptr<const Maze> solved_maze{};
};

enum class Command {
  none,
  build,
  upgrade,
  sell,
  retarget,
  call_wave,
  pause,
  speed_up,
  paint,
  erase,
  move_destination,
  switch_moves,
  clear
};

constexpr std::array<std::string_view, 13> names(Command /*tag*/) {
  return {"none",  "build", "upgrade",          "sell",         "retarget", "call_wave", "pause", "speed_up",
          "paint", "erase", "move_destination", "switch_moves", "clear"};
}

// Commands apply while the game is paused too.
struct Input {
  Command command = Command::none;
  int x = 0;
  int y = 0;
  TowerKind kind = TowerKind::gun;

  void fields(auto& field) {
    field("command", command);
    field("x", x);
    field("y", y);
    field("kind", kind);
  }
};

enum class Objection { off_field, occupied, on_creep, blocks_route, traps_creep, too_dear };

struct Event {
  enum class Kind { built, refused, upgraded, sold, shot, killed, leaked, wave_began, won, painted };
  Kind kind = Kind::built;
  Point at{};      // In units.
  Point target{};  // Of a shot.
  int amount = 0;  // Gold, or for a shot the tower's range.
  TowerKind tower = TowerKind::gun;
  CreepKind creep = CreepKind::plain;
  Objection objection = Objection::off_field;
};

using Events = std::vector<Event>;

}  // namespace towers
