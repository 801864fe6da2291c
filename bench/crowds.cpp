#include <fmt/core.h>

#include "measure.h"
#include "towers/rules/building.h"
#include "towers/rules/rules.h"

namespace bench {
namespace {

using namespace towers;

// Two hundred towers of every kind, and creeps too strong to die spread over all the ground between them.
State crowded_field(core::Seed seed, int creeps) {
  core::Random random(seed);
  State state{.gold = 1'000'000, .lives = 1'000'000};
  Events events;
  for (int x = 1; state.towers.size() < 200; x += x % 5 == 1 ? 2 : 3) {
    for (int y = 1; y + 2 < side && state.towers.size() < 200; y += 2)
      build(state, {x, y}, static_cast<TowerKind>(random.below(tower_kind_count)), events);
  }
  while (static_cast<int>(state.creeps.size()) < creeps) {
    const Point at{random.below(side - 4), random.below(side)};
    const auto kind = static_cast<CreepKind>(random.between(0, static_cast<int>(CreepKind::boss)));
    if (!state.maze().cost(at)) continue;
    state.creeps.push_back({.id = ++state.creeps_ever,
                            .kind = kind,
                            .from = at,
                            .to = kind == CreepKind::flying ? state.exit() : at,
                            .health = 1'000'000'000});
  }
  return state;
}

double tick_ms(core::Seed seed, int creeps) {
  constexpr int ticks = 60;  // The slowest tower's reload, so that every one fires.
  const State start = crowded_field(seed, creeps);
  std::vector<double> samples(9);
  for (double& sample : samples) {
    State state = start;
    Events events;
    sample = milliseconds_of([&] {
      for (int tick = 0; tick < ticks; ++tick, events.clear()) step(state, {}, events);
    });
  }
  return percentile(samples, 0.5) / ticks;
}

}  // namespace

void measure_crowds(core::Seed seed) {
  const double usual = tick_ms(seed, 2000);
  report("towers: a tick of 200 towers and 2,000 creeps", usual, "ms", at_most(0.5));
  report("towers: a tick with 20,000 creeps, against that", tick_ms(seed, 20'000) / usual, "x", at_most(10));
}

}  // namespace bench
