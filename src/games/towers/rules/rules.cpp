#include "towers/rules/rules.h"

#include <algorithm>
#include <utility>

#include "towers/rules/building.h"
#include "towers/rules/combat.h"

namespace towers {
namespace {

using Kind = Event::Kind;

// Calling waves cannot pile up more creeps than a machine can move or a file can hold.
constexpr std::size_t crowded = 600;

void begin_wave(State& state, int bonus, Events& events) {
  ++state.wave;
  state.gold += bonus;
  state.score += std::int64_t{bonus} * 10;
  state.beats_to_wave = beats_between_waves;
  state.arrivals.push_back({state.wave, count_of_wave(state.wave)});
  events.push_back({.kind = Kind::wave_began, .amount = bonus, .creep = kind_of_wave(state.wave)});
}

void add_creep(State& state, Creep creep) {
  creep.id = ++state.creeps_ever;
  creep.health = health_of(creep.kind, creep.wave, state.health_percent);
  state.creeps.push_back(creep);
}

void let_creeps_in(State& state) {
  for (Arrival& arrival : state.arrivals) {
    if (--arrival.wait > 0) continue;
    const CreepKind kind = kind_of_wave(arrival.wave);
    const Point gate = state.layout().entrances[arrival.left-- % state.layout().entrances.size()];
    add_creep(
        state,
        {.kind = kind, .wave = arrival.wave, .from = gate, .to = kind == CreepKind::flying ? state.exit() : gate});
    arrival.wait = kind == CreepKind::boss ? 3 * beats_per_second : spec_of(kind).gap;
  }
  std::erase_if(state.arrivals, [](const Arrival& arrival) { return arrival.left == 0; });
}

// A creep asks the way only on reaching a cell, so it turns as soon as the maze changes, and never crosses a tower.
// Returns true if it has reached the exit.
bool walk(Creep& creep, const Maze& maze) {
  const int is_chilled = creep.chilled > 0 ? 1 : 0;  // Used as a number, which spares a branch.
  creep.progress += spec_of(creep.kind).speed * (100 - is_chilled * (100 - chill_percent(creep.chill_level))) / 100;
  creep.chilled -= is_chilled;
  const int length = creep.leg_length();
  if (creep.progress < length) return false;
  const std::optional<Point> next = maze.next(creep.to);
  if (!next) return true;
  creep.progress -= length;
  creep.from = std::exchange(creep.to, *next);
  return false;
}

void move_creeps(State& state, Events& events) {
  const Maze& maze = state.maze();
  const int lives_before = state.lives;
  for (Creep& creep : state.creeps) {
    if (!walk(creep, maze)) continue;
    creep.progress = creep.leg_length();
    creep.health = 0;
    state.lives = std::max(state.lives - spec_of(creep.kind).lives, 0);
    events.push_back({.kind = Kind::leaked, .at = creep.position(), .creep = creep.kind});
  }
  if (state.lives != lives_before) std::erase_if(state.creeps, [](const Creep& creep) { return creep.health == 0; });
}

void bury_creeps(State& state, Events& events) {
  const std::size_t events_before = events.size();
  std::vector<Creep> split;
  for (const Creep& creep : state.creeps) {
    if (creep.health > 0) continue;
    const int bounty = bounty_of(creep.kind, creep.wave);
    state.gold += bounty;
    state.score += std::int64_t{bounty} * state.health_percent / 10;
    events.push_back({.kind = Kind::killed, .at = creep.position(), .amount = bounty, .creep = creep.kind});
    if (creep.kind == CreepKind::splitting) split.push_back(creep);
  }
  if (events.size() == events_before) return;
  std::erase_if(state.creeps, [](const Creep& creep) { return creep.health <= 0; });
  for (Creep splinter : split) {
    splinter.kind = CreepKind::swarm;
    for (int i = 0; i < splinters_per_creep; ++i, splinter.progress = splinter.progress * 2 / 3)
      add_creep(state, splinter);
  }
}

void notice_victory(State& state, Events& events) {
  const auto before_endless = [](const auto& thing) { return thing.wave <= final_wave; };
  if (state.has_won || state.wave < final_wave || state.lives == 0 ||
      std::any_of(state.creeps.begin(), state.creeps.end(), before_endless) ||
      std::any_of(state.arrivals.begin(), state.arrivals.end(), before_endless)) {
    return;
  }
  state.has_won = true;
  state.score += std::int64_t{state.lives} * 5 * state.health_percent;
  events.push_back({Kind::won});
}

// The first wave waits to be called.
void beat(State& state, Events& events) {
  state.beats_to_wave = std::max(state.beats_to_wave - 1, 0);
  if (state.wave > 0 && state.beats_to_wave == 0 && can_call_wave(state)) begin_wave(state, 0, events);
  dismantle(state);
  let_creeps_in(state);
  move_creeps(state, events);
  fire(state, events);
  bury_creeps(state, events);
  notice_victory(state, events);
}

void obey(State& state, const Input& input, Events& events) {
  const Point at{input.x, input.y};
  switch (input.command) {
    case Command::build: return build(state, at, input.kind, events);
    case Command::upgrade: return upgrade(state, at, events);
    case Command::sell: return sell(state, at, events);
    case Command::retarget: return retarget(state, at);
    case Command::call_wave:
      if (can_call_wave(state)) begin_wave(state, early_bonus(state), events);
      return;
    case Command::pause: state.paused = !state.paused; return;
    case Command::speed_up: state.speed = state.speed == 4 ? 1 : state.speed * 2; return;
    default: return;
  }
}

void edit_sandbox(State& state, const Input& input, Events& events) {
  Sandbox& sandbox = *state.sandbox;
  const Point at{input.x, input.y};
  const bool paints = input.command == Command::paint;
  if (input.command == Command::switch_moves) {
    sandbox.four_moves = !sandbox.four_moves;
  } else if (input.command == Command::clear) {
    sandbox.walls = {};
  } else if (on_field(at) && at != sandbox.destination && (paints || input.command == Command::erase) &&
             sandbox.has_wall(at) != paints) {
    sandbox.walls[at.y] ^= std::uint64_t{1} << at.x;
  } else if (on_field(at) && at != sandbox.destination && input.command == Command::move_destination &&
             !sandbox.has_wall(at)) {
    sandbox.destination = at;
  } else {
    return;
  }
  state.forget_maze();
  events.push_back({Kind::painted});
}

}  // namespace

State new_game(int map, int health_percent) { return {.map = map, .health_percent = health_percent}; }

// A few walls to start with, so that there is a field worth looking at.
State new_sandbox() {
  Sandbox sandbox{.destination = {26, 17}};
  for (int i = 0; i < 19; ++i) {
    sandbox.walls[8 + i] |= std::uint64_t{1} << 20;
    sandbox.walls[i] |= std::uint64_t{1} << 9;
    sandbox.walls[8] |= std::uint64_t{1} << (20 + i / 2);
    sandbox.walls[26] |= std::uint64_t{1} << (20 - i * 3 / 4);
  }
  return {.sandbox = sandbox};
}

bool can_call_wave(const State& state) {
  return state.wave < last_endless_wave && state.arrivals.size() < most_waves_coming_in &&
         state.creeps.size() < crowded;
}

int early_bonus(const State& state) { return state.beats_to_wave * (10 + state.wave) / (20 * beats_per_second); }

void step(State& state, const Input& input, Events& events) {
  if (state.sandbox) return edit_sandbox(state, input, events);
  if (!state.finished()) obey(state, input, events);
  for (int i = 0; i < state.speed && !state.paused && !state.finished(); ++i) beat(state, events);
}

}  // namespace towers
