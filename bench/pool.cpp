#include <fmt/core.h>

#include "measure.h"
#include "pool/planner.h"
#include "pool/rules/referee.h"
#include "pool/shot_file.h"
#include "support/random_shots.h"
#include "support/samples.h"

namespace bench {
namespace {

using namespace pool;

// The yardstick unit, for comparing machines: ten million dependent steps of a damped swing.
double yardstick_ms() {
  return median_milliseconds(7, [] {
    volatile double result = 0.5;
    double place = result;
    double speed = 0.25;
    for (int step = 0; step < 10'000'000; ++step) {
      speed -= 0.01 * place / std::sqrt(1.0 + place * place);
      place += 0.01 * speed;
    }
    result = place;
  });
}

void measure_shots() {
  const std::vector<ShotRecord> records = read_shots(support::source_file("tests/data/pool/bench_shots.jsonl"));
  const double unit = yardstick_ms();
  for (const auto& [kind, first, most] : {std::tuple{"break", 0, 2.5}, {"pot", 50, 0.26}}) {
    const auto shots = std::span(records).subspan(first, 50);
    const double each = median_milliseconds(21,
                                            [&] {
                                              for (const ShotRecord& record : shots) billiards::simulate(record.balls);
                                            }) /
                        50;
    report(fmt::format("pool: a {} ({:.1f} us), in thousandths of a yardstick unit", kind, each * 1000),
           each / unit * 1000, "", at_most(most));
  }
}

struct Thinking {
  double slowest_tick_ms = 0;
  int most_ticks = 0;
};

// Whether the first player wins. From an open table, that means coming in after the break and never missing.
bool play_rack(int first, int second, bool from_open_table, core::Seed seed, Thinking& thinking) {
  State state = new_game({}, seed);
  state.rack.turn = static_cast<int>(seed % 2);
  state.rack.players[0].experience = computer_of_strength(first).experience;
  state.rack.players[1].experience = computer_of_strength(second).experience;
  Thinker thinker(seed);
  int ticks_thinking = 0;
  for (Events events; !state.rack.winner; events.clear()) {
    Input input;
    const double tick_ms =
        milliseconds_of([&] { input = thinker.think(state, state.rack.turn == 0 ? first : second); });
    ticks_thinking = state.phase == Phase::aiming && thinker.stroke() == nullptr ? ticks_thinking + 1 : 0;
    thinking = {std::max(thinking.slowest_tick_ms, tick_ms), std::max(thinking.most_ticks, ticks_thinking)};
    const Rack before = state.rack;
    step(state, state.phase == Phase::rolling && !state.hurried ? Input{Command::hurry} : input, events);
    if (from_open_table && before.is_break && !state.rack.is_break) state.rack.turn = 0;
    if (from_open_table && !before.is_break && state.rack.turn == 1 && !state.rack.winner) return false;
  }
  return state.rack.winner == 0;
}

}  // namespace

void measure_pool(core::Seed seed) {
  measure_shots();
  constexpr int racks = 200;
  Thinking thinking;
  const auto share_won = [&](int first, int second, bool from_open_table) {
    int won = 0;
    for (int rack = 0; rack < racks; ++rack)
      won += play_rack(first, second, from_open_table, seed + rack, thinking) ? 1 : 0;
    return 100.0 * won / racks;
  };
  for (int strength = 1; strength < strength_count; ++strength) {
    report(fmt::format("pool: {} beats {}, over {} racks", computer_of_strength(strength).name,
                       computer_of_strength(strength - 1).name, racks),
           share_won(strength, strength - 1, false), "%", at_least(65));
  }
  report("pool: Master runs out the open table after a break", share_won(strength_count - 1, 0, true), "%");
  report("pool: longest thought", static_cast<double>(thinking.most_ticks) / ticks_per_second, "s", at_most(2));
  report("pool: slowest tick of thinking", thinking.slowest_tick_ms, "ms");
}

void soak_pool(core::Seed seed) {
  core::Random random(seed);
  int faults = 0;
  for (int shot = 0; shot < 1'000'000; ++shot) {
    const std::string fault = support::fault_in_shot(support::random_shot(random));
    if (!fault.empty() && ++faults <= 10) fmt::print("shot {}: {}\n", shot, fault);
  }
  report("pool: faults in a million random shots", faults, "", at_most(0));
}

}  // namespace bench
