#include "bat/rules/rules.h"

#include "bat/rules/abilities.h"
#include "bat/rules/flying.h"
#include "bat/rules/owl.h"
#include "bat/rules/prey.h"

namespace bat {
namespace {

using Kind = Event::Kind;

constexpr int owl_wound = 30;
constexpr double harmless_speed = 2.5;

void count_down(int& ticks) { ticks = std::max(ticks - 1, 0); }

void pass_time(State& state) {
  Flight& flight = state.flight;
  ++flight.ticks;
  for (int* ticks : {&flight.chirp_wait, &flight.dash_wait, &flight.reeling, &flight.chain_ticks}) count_down(*ticks);
  for (int& ticks : flight.power_ticks) count_down(ticks);
  if (flight.chain_ticks == 0) flight.chain = 0;
  flight.energy -= hunger(state) * tick_seconds;
  flight.sight += std::clamp(full_sight(state) - flight.sight, -0.3, 0.4);
  for (Pulse& pulse : flight.pulses) ++pulse.age;
  std::erase_if(flight.pulses,
                [](const Pulse& pulse) { return pulse.travelled() > pulse.range + pulse.glow_seconds * Pulse::speed; });
}

void chirp(State& state, Events& events) {
  Flight& flight = state.flight;
  if (flight.pulses.size() == most_pulses) flight.pulses.erase(flight.pulses.begin());
  flight.pulses.push_back({flight.bat.at, full_sight(state), glow_seconds(state), flight.has(Prey::silence)});
  flight.chirp_wait = chirp_ticks;
  flight.energy -= chirp_cost(state);
  ++flight.tally.chirps;
  make_noise(flight, chirp_noise(state));
  events.push_back({Kind::chirped, flight.bat.at});
}

void dash(State& state, Events& events) {
  Flight& flight = state.flight;
  flight.dash_wait = dash_recovery_ticks;
  flight.energy -= dash_cost(state);
  ++flight.tally.dashes;
  make_noise(flight, 0.05);
  events.push_back({Kind::dashed, flight.bat.at});
}

// `times` counts the blows that land.
void hurt(State& state, Kind kind, int wound, int& times, Events& events) {
  Flight& flight = state.flight;
  flight.reeling = reeling_ticks;
  if (flight.has(Prey::shield)) return events.push_back({Kind::shielded, flight.bat.at});
  ++times;
  flight.energy -= wound;
  flight.chain_ticks = 0;
  events.push_back({kind, flight.bat.at, state.drifting ? 0 : wound});
}

// A twig stings, and a trunk at speed costs a fifth of the bat's strength.
int wound_of(const Impact& impact) {
  return 1 + static_cast<int>(std::min(impact.speed, 14.0) * std::min(0.2 + impact.thickness * 5, 1.4));
}

void fly(State& state, const Input& input, Events& events) {
  Flight& flight = state.flight;
  pass_time(state);
  if (input.chirp && flight.chirp_wait == 0) chirp(state, events);
  if (input.dash && flight.dash_wait == 0) dash(state, events);
  steer(flight.bat, state, input, tick_seconds);
  const std::optional<Impact> impact = move(flight.bat, state.forest());
  if (impact && impact->speed > harmless_speed && flight.reeling == 0)
    hurt(state, Kind::crashed, wound_of(*impact), flight.tally.crashes, events);
  hunt(state, events);
  if (stalk(state, events)) hurt(state, Kind::owl_struck, owl_wound, flight.tally.owl_strikes, events);

  flight.energy = state.drifting ? most_energy(state) : std::max(flight.energy, 0.0);
  if (state.drifting) flight.noise = 0;
  if (state.exhausted()) return events.push_back({Kind::exhausted, flight.bat.at});
  if (!state.is_dawn()) return;
  flight.tally.dawn_bonus = 500 * state.night + 5 * static_cast<int>(flight.energy);
  state.score += flight.tally.dawn_bonus;
  events.push_back({Kind::dawn});
}

void roost(State& state, Order order, Events& events) {
  if (order == Order::none) return;
  if (order == Order::fly_on) {
    ++state.night;
    begin_night(state);
    return events.push_back({Kind::dusk});
  }
  const int upgrade = static_cast<int>(order) - static_cast<int>(Order::sight);
  const std::optional<int> price = price_of(state, static_cast<Upgrade>(upgrade));
  if (!price || *price > state.larder) return events.push_back({Kind::refused});
  state.larder -= *price;
  ++state.levels[upgrade];
  events.push_back({Kind::bought});
}

}  // namespace

State new_game(core::Seed seed, bool drifting) {
  State state{.seed = seed, .drifting = drifting};
  begin_night(state);
  return state;
}

void begin_night(State& state) {
  state.flight = {};
  state.flight.bat.at = up * (state.forest().ground(Point(0)) + starting_altitude);
  state.flight.energy = most_energy(state);
  // The eyes take a moment to open, which also spreads the growing of a new forest over many frames.
  state.flight.sight = near_view;
}

void step(State& state, const Input& input, Events& events) {
  if (state.finished()) return;
  if (state.is_dawn()) return roost(state, input.order, events);
  fly(state, input, events);
}

}  // namespace bat
