#pragma once

#include <algorithm>

#include "bat/rules/state.h"

// What the bat can do and what that costs, given its upgrades and power-ups.
namespace bat {

constexpr double bat_radius = 0.25;
constexpr double catching_reach = 1.25;
// How far the bat sees without a chirp.
constexpr double near_view = 10;
constexpr double near_view_of_insects = 4.5;

constexpr int chirp_ticks = 48;
constexpr int dash_ticks = 30;
constexpr int dash_recovery_ticks = 90;
constexpr int reeling_ticks = 100;
constexpr int chain_window_ticks = 4 * ticks_per_second;
constexpr int power_up_ticks = 20 * ticks_per_second;

inline double full_sight(const State& state) {
  return (48 + 8 * state.level(Upgrade::sight)) * (state.flight.has(Prey::sight) ? 1.375 : 1);
}
inline double glow_seconds(const State& state) { return 3.6 + 0.7 * state.level(Upgrade::chirp); }
inline double chirp_cost(const State& state) { return 1.5 - 0.25 * state.level(Upgrade::chirp); }
inline double chirp_noise(const State& state) { return 0.17 - 0.015 * state.level(Upgrade::chirp); }
inline double dash_cost(const State& state) { return 4 - 0.5 * state.level(Upgrade::agility); }
inline double most_energy(const State& state) { return 100 + 20 * state.level(Upgrade::stamina); }
inline double hunger(const State& state) {
  return (1.1 + 0.45 * state.night) * (1 - 0.06 * state.level(Upgrade::stamina));
}
inline int multiplier(const Flight& flight) { return std::min(1 + flight.chain / 5, 8); }

// Nothing at the top level.
inline std::optional<int> price_of(const State& state, Upgrade upgrade) {
  const int level = state.level(upgrade);
  return level < top_level ? std::optional(30 + 25 * level) : std::nullopt;
}

}  // namespace bat
