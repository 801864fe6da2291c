#include "towers/rules/building.h"

#include <algorithm>

namespace towers {
namespace {

using Kind = Event::Kind;

bool any_walker(const State& state, const auto& condition) {
  return std::any_of(state.creeps.begin(), state.creeps.end(),
                     [&](const Creep& creep) { return !creep.flies() && condition(creep); });
}

// On a diagonal step a creep brushes the two cells beside it as well.
bool is_under(const Creep& creep, Point corner) {
  return covers(corner, creep.from) || covers(corner, creep.to) || covers(corner, {creep.from.x, creep.to.y}) ||
         covers(corner, {creep.to.x, creep.from.y});
}

Tower* working_tower_on(State& state, Point cell) {
  const Tower* tower = state.tower_on(cell);
  return tower != nullptr && tower->dismantling == 0 ? &state.towers[tower - state.towers.data()] : nullptr;
}

}  // namespace

Proposal propose(const State& state, Point at, TowerKind kind) {
  if (!on_field(at) || !on_field(at + Point{1, 1})) return {Objection::off_field};
  const std::array<Point, 4> cells = footprint(at);
  if (std::any_of(cells.begin(), cells.end(), [&](Point cell) { return !state.maze().grid.is_open(cell); }))
    return {Objection::occupied};

  Proposal proposal{std::nullopt, Maze{state.maze().grid}};
  Maze& maze = *proposal.maze;
  for (const Point cell : cells) maze.grid.set_open(cell, false);
  maze.field.solve(maze.grid, std::array{state.exit()}, path::Moves::eight);
  const std::vector<Point>& entrances = state.layout().entrances;
  if (std::any_of(entrances.begin(), entrances.end(), [&maze](Point cell) { return !maze.cost(cell); })) {
    proposal.objection = Objection::blocks_route;
  } else if (any_walker(state, [at](const Creep& creep) { return is_under(creep, at); })) {
    proposal.objection = Objection::on_creep;
  } else if (any_walker(state, [&maze](const Creep& creep) { return !maze.cost(creep.to); })) {
    proposal.objection = Objection::traps_creep;
  } else if (state.gold < spec_of(kind).cost) {
    proposal.objection = Objection::too_dear;
  }
  return proposal;
}

int refund_for(const State& state, const Tower& tower) {
  int spent = spec_of(tower.kind).cost;
  for (int level = 0; level < tower.level; ++level) spent += upgrade_cost(tower.kind, level);
  if (!tower.has_fired) return spent;
  return state.wave_under_way() ? spent / 2 : spent * 3 / 4;
}

void build(State& state, Point at, TowerKind kind, Events& events) {
  Proposal proposal = propose(state, at, kind);
  if (proposal.objection) return events.push_back({.kind = Kind::refused, .objection = *proposal.objection});
  state.gold -= spec_of(kind).cost;
  state.towers.push_back({at, kind});
  state.solved_maze = std::make_shared<const Maze>(std::move(*proposal.maze));
  events.push_back({Kind::built, state.towers.back().centre()});
}

void upgrade(State& state, Point cell, Events& events) {
  Tower* tower = working_tower_on(state, cell);
  if (tower == nullptr || tower->level == top_level) return;
  const int cost = upgrade_cost(tower->kind, tower->level);
  if (state.gold < cost) return events.push_back({.kind = Kind::refused, .objection = Objection::too_dear});
  state.gold -= cost;
  ++tower->level;
  events.push_back({Kind::upgraded, tower->centre()});
}

// Opening one gap and closing another keeps creeps pacing to and fro. That is allowed, but during a wave a sale takes
// time as well as money. Only the latest tower, unfired and while paused, goes at once.
void sell(State& state, Point cell, Events& events) {
  Tower* tower = working_tower_on(state, cell);
  if (tower == nullptr) return;
  const int refund = refund_for(state, *tower);
  state.gold += refund;
  events.push_back({.kind = Kind::sold, .at = tower->centre(), .amount = refund});
  const bool is_undo = !tower->has_fired && tower == &state.towers.back() && state.paused;
  if (state.wave_under_way() && !is_undo) {
    tower->dismantling = dismantling_beats;
    return;
  }
  state.towers.erase(state.towers.begin() + (tower - state.towers.data()));
  state.forget_maze();
}

void retarget(State& state, Point cell) {
  if (Tower* tower = working_tower_on(state, cell)) {
    tower->targeting =
        static_cast<Targeting>((static_cast<std::size_t>(tower->targeting) + 1) % names(Targeting{}).size());
  }
}

void dismantle(State& state) {
  if (std::erase_if(state.towers, [](const Tower& tower) { return tower.dismantling == 1; }) > 0) state.forget_maze();
  for (Tower& tower : state.towers) tower.dismantling = std::max(tower.dismantling - 1, 0);
}

}  // namespace towers
