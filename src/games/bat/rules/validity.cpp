#include "bat/rules/abilities.h"
#include "bat/rules/flying.h"
#include "bat/rules/rules.h"
#include "core/within.h"

namespace bat {
namespace {

using core::all;
using core::within;

// Far above anything that play reaches, and far below overflow.
constexpr int absurd_count = 1'000'000;
constexpr std::int64_t absurd_score = 1'000'000'000'000;

bool is_count(int count) { return within(count, 0, absurd_count); }
bool is_under(Point point, double length) { return glm::length(point) <= length; }
// Leaves room for the rest of a night at top speed.
bool is_place(Point point) { return is_under(point, world_radius - top_speed * night_ticks * tick_seconds - 500); }

bool is_valid(const Bat& bat) {
  return is_place(bat.at) && within(bat.heading, -4, 4) && within(bat.pitch, -steepest_pitch, steepest_pitch) &&
         within(bat.turning, -5, 5) && within(bat.speed, 0, top_speed) && is_under(bat.rebound, 2 * top_speed);
}

bool is_valid(const Owl& owl) {
  return is_place(owl.at) && is_place(owl.quarry) && is_under(owl.direction, 1.01) && is_count(owl.ticks) &&
         is_count(owl.ticks_since_heard);
}

bool is_valid(const Tally& tally) {
  return all(tally.caught, is_count) && all(std::array{tally.best_chain, tally.chirps, tally.dashes, tally.crashes,
                                                       tally.owl_strikes, tally.dawn_bonus},
                                            is_count);
}

bool is_valid(const Flight& flight) {
  const auto is_pulse = [](const Pulse& pulse) {
    return is_place(pulse.origin) && within(pulse.range, 1, longest_view) && within(pulse.glow_seconds, 1, 60) &&
           is_count(pulse.age);
  };
  const auto is_disturbance = [](const Disturbance& each) {
    return is_place(each.home) && is_count(each.eaten) && is_count(each.startled_at.value_or(0));
  };
  return within(flight.ticks, 0, night_ticks) && is_valid(flight.bat) && within(flight.energy, 0, 1000) &&
         within(flight.sight, 1, longest_view - 8) && within(flight.noise, 0, 1) && is_count(flight.chain) &&
         all(std::array{flight.chirp_wait, flight.dash_wait, flight.reeling, flight.chain_ticks}, is_count) &&
         all(flight.power_ticks, is_count) && flight.pulses.size() <= most_pulses && all(flight.pulses, is_pulse) &&
         flight.disturbances.size() < 2000 && all(flight.disturbances, is_disturbance) &&
         (!flight.owl || is_valid(*flight.owl)) && is_valid(flight.tally);
}

}  // namespace

bool is_valid(const State& state) {
  return within(state.night, 1, last_night) && within(state.score, 0, absurd_score) && is_count(state.larder) &&
         all(state.levels, [](int level) { return within(level, 0, top_level); }) && is_valid(state.flight);
}

}  // namespace bat
