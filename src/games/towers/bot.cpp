#include "towers/bot.h"

#include <algorithm>

#include "towers/rules/building.h"

namespace towers {
namespace {

constexpr int ticks_between_commands = 5;

// What a wall holds, going outwards from the middle of the field; the rest of it is guns.
using Armament = std::array<TowerKind, 5>;
constexpr TowerKind gun = TowerKind::gun;
constexpr std::array<Armament, 8> armaments{{
    {gun, TowerKind::mortar, gun, gun, gun},
    {gun, gun, gun, gun, gun},
    {TowerKind::flak, TowerKind::frost, TowerKind::mortar, TowerKind::rail, gun},
    {TowerKind::booster, TowerKind::flak, TowerKind::frost, TowerKind::mortar, TowerKind::rail},
    {TowerKind::flak, TowerKind::mortar, TowerKind::rail, gun, TowerKind::frost},
    {TowerKind::booster, TowerKind::rail, TowerKind::flak, TowerKind::frost, TowerKind::mortar},
    {TowerKind::frost, TowerKind::rail, TowerKind::mortar, gun, gun},
    {TowerKind::rail, TowerKind::flak, gun, TowerKind::frost, gun},
}};

}  // namespace

void Bot::plan(const State& state) {
  const std::vector<Point>& gates = state.layout().entrances;
  const int middle = (gates.front().y + gates.back().y + 2 * state.exit().y) / 4;
  const bool flipped = random_.chance(0.5);
  const int centre = random_.between(15, 17);
  for (int wall = 0; wall < static_cast<int>(armaments.size()); ++wall) {
    // Walls are added on either side of the first in turn. One cell is left at the top or the bottom of each.
    const int place = wall % 2 == 1 ? (wall + 1) / 2 : -wall / 2;
    const int first_row = (place % 2 == 0) == flipped ? 0 : 1;
    std::vector<Point> spots;
    for (int y = first_row; y + 1 < side; y += 2) spots.push_back({centre + 3 * place, y});
    std::stable_sort(spots.begin(), spots.end(),
                     [middle](Point a, Point b) { return std::abs(a.y - middle) < std::abs(b.y - middle); });
    for (std::size_t i = 0; i < spots.size(); ++i) {
      const TowerKind kind = strategy_.only_kind.value_or(i < Armament().size() ? armaments[wall][i] : gun);
      // With no maze, the same towers line the straight route instead of crossing it.
      const int offset = wall % 2 == 0 ? 1 + wall : -1 - wall;
      const int column = 16 + (i % 2 == 0 ? 1 : -1) * static_cast<int>((i + 1) / 2) * 2;
      sites_.push_back({strategy_.makes_maze ? spots[i] : Point{column, middle + offset}, kind});
    }
  }
}

// Returns an empty Input while it waits for gold or for creeps to pass, and nothing when it has built enough for now.
std::optional<Input> Bot::build(const State& state) {
  const std::size_t wanted = 32 + 4 * static_cast<std::size_t>(state.wave);
  while (!sites_.empty() && state.towers.size() < wanted) {
    const Site site = sites_.front();
    const std::optional<Objection> objection = propose(state, site.at, site.kind).objection;
    if (objection == Objection::too_dear || objection == Objection::on_creep || objection == Objection::traps_creep)
      return Input{};
    sites_.erase(sites_.begin());
    if (!objection) return Input{Command::build, site.at.x, site.at.y, site.kind};
  }
  return std::nullopt;
}

// Towers near the middle see most of the route, and fliers too. Guns are only there to be a wall.
Input Bot::improve(const State& state) const {
  const Tower* best = nullptr;
  int best_price = 0;
  for (const Tower& tower : state.towers) {
    if (tower.level == top_level) continue;
    const int off_centre = std::abs(tower.at.y - state.exit().y) + std::abs(tower.at.x - side / 2) / 2;
    const int price = (2 + tower.level) * (8 + off_centre) * (tower.kind == gun && !strategy_.only_kind ? 4 : 1);
    if (best != nullptr && price >= best_price) continue;
    best = &tower;
    best_price = price;
  }
  if (best == nullptr || state.gold < upgrade_cost(best->kind, best->level)) return {};
  return {Command::upgrade, best->at.x, best->at.y};
}

Input Bot::think(const State& state) {
  if (++ticks_ % ticks_between_commands != 0) return {};
  if (state.sandbox) return {Command::paint, random_.below(side), random_.below(side)};
  if (ticks_ == ticks_between_commands) plan(state);
  const std::optional<Input> building = build(state);
  const Input input = building ? *building : improve(state);
  // With nothing to do and nothing to shoot, waiting would only forgo the bonus.
  return input.command == Command::none && !state.wave_under_way() ? Input{Command::call_wave} : input;
}

}  // namespace towers
