#include "towers/rules/combat.h"

#include <algorithm>

namespace towers {
namespace {

int squared_distance(Point a, Point b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

// Creeps sorted into squares of the field, so that a tower looks only at those near it.
class Crowd {
 public:
  explicit Crowd(std::vector<Creep>& creeps) : members_(creeps.size()) {
    std::vector<Member> unsorted;
    unsorted.reserve(creeps.size());
    for (Creep& creep : creeps) ++starts_[square_of(unsorted.emplace_back(Member{creep.position(), &creep})) + 2];
    for (std::size_t i = 2; i < starts_.size(); ++i) starts_[i] += starts_[i - 1];
    for (const Member& member : unsorted) members_[starts_[square_of(member) + 1]++] = member;
  }

  // Visits the living creeps, on the ground or in the air, within a circle.
  void within(Point centre, int radius, bool air, const auto& visit) const {
    for (int row = along(centre.y - radius); row <= along(centre.y + radius); ++row) {
      const int first = (air ? squares * squares : 0) + row * squares;
      for (int i = starts_[first + along(centre.x - radius)]; i < starts_[first + along(centre.x + radius) + 1]; ++i) {
        const Member& member = members_[i];
        if (squared_distance(member.at, centre) <= radius * radius && member.creep->health > 0)
          visit(*member.creep, member.at);
      }
    }
  }

 private:
  static constexpr int square_units = 2 * units_per_cell;
  static constexpr int squares = (side + 1) / 2;

  struct Member {
    Point at;
    Creep* creep;
  };

  static int along(int units) { return std::clamp(units / square_units, 0, squares - 1); }
  static int square_of(const Member& member) {
    return (member.creep->flies() ? squares * squares : 0) + along(member.at.y) * squares + along(member.at.x);
  }

  std::array<int, 2 * squares * squares + 2> starts_{};
  std::vector<Member> members_;
};

// By the route, not as the crow flies: a maze may pass close to the exit early on.
std::int64_t distance_to_go(const Creep& creep, const Maze& maze) {
  const auto beyond_this_leg = static_cast<std::int64_t>(maze.cost(creep.to).value_or(0));
  return beyond_this_leg * units_per_cell / path::straight_cost + creep.leg_length() - creep.progress;
}

// The lowest is shot.
std::int64_t rank(const Tower& tower, const Creep& creep, Point at, const Maze& maze) {
  switch (tower.targeting) {
    case Targeting::first: return distance_to_go(creep, maze);
    case Targeting::last: return -distance_to_go(creep, maze);
    case Targeting::strongest: return -creep.health;
    case Targeting::nearest: break;
  }
  return squared_distance(at, tower.centre());
}

void in_reach(const Tower& tower, const Crowd& crowd, const auto& visit) {
  const int range = range_of(tower.kind, tower.level);
  if (spec_of(tower.kind).hits_ground) crowd.within(tower.centre(), range, false, visit);
  if (spec_of(tower.kind).hits_air) crowd.within(tower.centre(), range, true, visit);
}

Creep* choose_target(const Tower& tower, const Crowd& crowd, const Maze& maze) {
  Creep* best = nullptr;
  std::int64_t best_rank = 0;
  in_reach(tower, crowd, [&](Creep& creep, Point at) {
    const std::int64_t value = rank(tower, creep, at, maze);
    if (best != nullptr && value >= best_rank) return;
    best = &creep;
    best_rank = value;
  });
  return best;
}

void shoot(const Tower& tower, int damage, Creep& target, const Crowd& crowd) {
  const auto hit = [&](Creep& creep, Point /*at*/) {
    creep.health -= std::max(damage - (tower.kind == TowerKind::rail ? 0 : armour_of(creep.kind, creep.wave)), 1);
    if (tower.kind != TowerKind::frost) return;
    creep.chill_level = std::max(creep.chilled > 0 ? creep.chill_level : 0, tower.level);
    creep.chilled = chill_beats;
  };
  if (tower.kind == TowerKind::frost) return in_reach(tower, crowd, hit);
  if (tower.kind == TowerKind::mortar) return crowd.within(target.position(), splash_radius, false, hit);
  hit(target, {});
}

}  // namespace

const Tower* booster_of(const State& state, const Tower& tower) {
  const Tower* best = nullptr;
  for (const Tower& other : state.towers) {
    if (other.kind != TowerKind::booster || other.dismantling > 0 || (best != nullptr && other.level <= best->level))
      continue;
    const int range = range_of(other.kind, other.level);
    if (squared_distance(other.centre(), tower.centre()) <= range * range) best = &other;
  }
  return best;
}

void fire(State& state, Events& events) {
  for (Tower& tower : state.towers) tower.reloading = std::max(tower.reloading - 1, 0);
  const auto is_ready = [](const Tower& tower) {
    return tower.reloading == 0 && tower.dismantling == 0 && tower.kind != TowerKind::booster;
  };
  // Sorting the crowd is most of the work, and while every tower is reloading nobody needs it.
  if (state.creeps.empty() || std::none_of(state.towers.begin(), state.towers.end(), is_ready)) return;
  const Crowd crowd(state.creeps);
  for (Tower& tower : state.towers) {
    Creep* target = is_ready(tower) ? choose_target(tower, crowd, state.maze()) : nullptr;
    if (target == nullptr) continue;
    int percent = 100;
    if (const Tower* booster = booster_of(state, tower)) {
      percent += boost_percent(booster->level);
      state.towers[booster - state.towers.data()].has_fired = true;
    }
    tower.reloading = spec_of(tower.kind).reload;
    tower.has_fired = true;
    events.push_back(
        {Event::Kind::shot, tower.centre(), target->position(), range_of(tower.kind, tower.level), tower.kind});
    shoot(tower, damage_of(tower.kind, tower.level) * percent / 100, *target, crowd);
  }
}

}  // namespace towers
