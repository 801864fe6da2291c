#include <algorithm>

#include "core/within.h"
#include "towers/rules/building.h"
#include "towers/rules/rules.h"

namespace towers {
namespace {

using core::all;
using core::within;

// Far above anything that play reaches, and far below overflow.
constexpr int absurd_count = 100'000'000;
constexpr std::int64_t absurd_amount = 1'000'000'000'000'000;

bool is_tower(const Tower& tower) {
  return on_field(tower.at) && on_field(tower.at + Point{1, 1}) && within(tower.level, 0, top_level) &&
         within(tower.reloading, 0, spec_of(tower.kind).reload) && within(tower.dismantling, 0, dismantling_beats);
}

bool is_creep(const Creep& creep) {
  return on_field(creep.from) && on_field(creep.to) && within(creep.progress, 0, creep.leg_length()) &&
         within(creep.wave, 1, last_endless_wave) && within(creep.health, 1, absurd_amount) &&
         within(creep.chilled, 0, chill_beats) && within(creep.chill_level, 0, top_level);
}

bool is_arrival(const Arrival& arrival) {
  return within(arrival.wave, 1, last_endless_wave) && within(arrival.left, 1, count_of_wave(arrival.wave)) &&
         within(arrival.wait, 0, beats_between_waves);
}

}  // namespace

bool is_valid(const State& state) {
  const bool counts = within(state.map, 0, static_cast<int>(maps().size()) - 1) &&
                      within(state.health_percent, 1, 1000) &&
                      (state.speed == 1 || state.speed == 2 || state.speed == 4) &&
                      within(state.gold, 0, absurd_count) && within(state.lives, 0, absurd_count) &&
                      within(state.score, 0, absurd_amount) && within(state.wave, 0, last_endless_wave) &&
                      within(state.beats_to_wave, 0, beats_between_waves) && within(state.creeps_ever, 0, absurd_count);
  return counts && (!state.sandbox || on_field(state.sandbox->destination)) && state.creeps.size() <= most_creeps &&
         state.towers.size() <= side * side / 4 && state.arrivals.size() <= most_waves_coming_in &&
         all(state.towers, is_tower) && all(state.creeps, is_creep) && all(state.arrivals, is_arrival);
}

}  // namespace towers
