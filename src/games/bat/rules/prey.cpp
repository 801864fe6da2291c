#include "bat/rules/prey.h"

#include "bat/rules/abilities.h"

namespace bat {
namespace {

constexpr double moth_hearing = 17;
constexpr double dodge_seconds = 4;
// Further than any sight, so that nobody sees an eaten insect come back.
constexpr double forgetting_distance = longest_view + 20;

Point loop(double time, Point rates, Point sizes) {
  return Point(core::sin(time * rates.x), core::sin(time * rates.y), core::cos(time * rates.z)) * sizes;
}

Point wandering(const Haunt& haunt, int member, double seconds) {
  const double own = seconds + haunt.phase + member * 7.3;
  switch (haunt.prey) {
    case Prey::gnat: return loop(own, Point(2.3, 3.1, 1.7) + member * 0.17, {0.95, 0.65, 0.95});
    case Prey::firefly: return loop(own, {0.43, 0.71, 0.37}, {1.5, 0.6, 1.5});
    case Prey::moth: return loop(own, {0.9, 1.3, 0.7}, {1.1, 0.5, 1.1}) + loop(own, {5.1, 7.3, 4.3}, Point(0.12));
    case Prey::beetle: return loop(own, {0.35, 1.1, 0.35}, {1.2, 0.15, 1.2});
    default: return loop(own, {0, 1.6, 0}, {0, 0.25, 0});
  }
}

// A moth flings itself aside and drops, then drifts home.
Point dodge(const Haunt& haunt, double seconds_since) {
  const double away =
      glm::smoothstep(0.0, 0.45, seconds_since) * (1 - glm::smoothstep(2.0, dodge_seconds, seconds_since));
  return (facing(haunt.phase) * 3.4 - up * 0.9) * away;
}

const Disturbance* find_disturbance(const Flight& flight, const Haunt& haunt) {
  const auto found = std::find_if(flight.disturbances.begin(), flight.disturbances.end(),
                                  [&haunt](const Disturbance& each) { return each.haunt == haunt.id; });
  return found == flight.disturbances.end() ? nullptr : &*found;
}

Disturbance& disturb(Flight& flight, const Haunt& haunt) {
  if (const Disturbance* known = find_disturbance(flight, haunt))
    return flight.disturbances[known - flight.disturbances.data()];
  flight.disturbances.push_back({haunt.id, haunt.home});
  return flight.disturbances.back();
}

void take(State& state, const Flier& flier, Events& events) {
  Flight& flight = state.flight;
  const Prey prey = flier.haunt->prey;
  disturb(flight, *flier.haunt).eaten |= 1 << flier.member;
  if (is_insect(prey)) {
    ++state.larder;
    ++flight.tally.caught[static_cast<int>(prey)];
    flight.tally.best_chain = std::max(flight.tally.best_chain, ++flight.chain);
  } else {
    flight.ticks_of(prey) = power_up_ticks;
  }
  flight.chain_ticks = chain_window_ticks;
  flight.energy = std::min(flight.energy + spec_of(prey).food, most_energy(state));
  const int points = spec_of(prey).points * multiplier(flight);
  state.score += points;
  events.push_back({Event::Kind::caught, flier.at, points, prey});
}

void startle_moths(State& state, const Pulse& pulse, Events& events) {
  if (pulse.silent || pulse.travelled() > moth_hearing) return;
  Flight& flight = state.flight;
  for (const Flier& flier : fliers_near(state, pulse.origin, pulse.travelled())) {
    if (flier.haunt->prey != Prey::moth) continue;
    std::optional<int>& startled_at = disturb(flight, *flier.haunt).startled_at;
    if (startled_at && flight.ticks - *startled_at < dodge_seconds * ticks_per_second) continue;
    startled_at = flight.ticks;
    events.push_back({Event::Kind::startled, flier.at});
  }
}

}  // namespace

void add_members(const Flight& flight, const Haunt& haunt, double ticks, std::vector<Flier>& fliers) {
  const Disturbance* disturbance = find_disturbance(flight, haunt);
  Point home = haunt.home;
  if (disturbance && disturbance->startled_at) home += dodge(haunt, (ticks - *disturbance->startled_at) * tick_seconds);
  for (int member = 0; member < spec_of(haunt.prey).members; ++member) {
    if (disturbance && (disturbance->eaten >> member & 1) != 0) continue;
    fliers.push_back({&haunt, member, home + wandering(haunt, member, ticks * tick_seconds)});
  }
}

std::vector<Flier> fliers_near(const State& state, Point centre, double distance) {
  std::vector<Flier> fliers;
  const Forest forest = state.forest();
  forest.for_each_plot(centre, distance, [&](int x, int z) {
    for (const Haunt& haunt : forest.plot(x, z).haunts) {
      if (glm::distance(haunt.home, centre) <= distance) add_members(state.flight, haunt, state.flight.ticks, fliers);
    }
  });
  return fliers;
}

void hunt(State& state, Events& events) {
  Flight& flight = state.flight;
  for (const Flier& flier : fliers_near(state, flight.bat.at, furthest_from_home + catching_reach)) {
    if (glm::distance(flier.at, flight.bat.at) < catching_reach) take(state, flier, events);
  }
  for (const Pulse& pulse : flight.pulses) startle_moths(state, pulse, events);
  std::erase_if(flight.disturbances, [&flight](const Disturbance& each) {
    return glm::distance(each.home, flight.bat.at) > forgetting_distance;
  });
}

}  // namespace bat
