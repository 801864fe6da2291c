#include "bat/rules/owl.h"

#include <algorithm>

namespace bat {
namespace {

using Mood = Owl::Mood;

constexpr double quieting_per_second = 0.04;
constexpr int grace_ticks = 40 * ticks_per_second;  // On the first night, while the player learns.
constexpr double waking_distance = 75;
constexpr double swooping_distance = 21;
constexpr double talon_reach = 1.5;
constexpr int memory_ticks = 2 * ticks_per_second;
constexpr int patience_ticks = 6 * ticks_per_second;
constexpr int swoop_ticks = 90;
constexpr double shortest_swoop_seconds = 1.1;
constexpr int warning_ticks = 62;  // From the screech until the talons can close.
constexpr int leaving_ticks = 5 * ticks_per_second;
constexpr std::array speeds{9.0, 15.0, 13.0};

Point where_bat_will_be(const Bat& bat, double seconds) { return bat.at + bat.forward() * (bat.speed * seconds); }

void change_mood(Owl& owl, Mood mood) {
  owl.mood = mood;
  owl.ticks = 0;
}

// It comes from ahead, where the player can see its eyes.
void wake(State& state, Events& events) {
  Flight& flight = state.flight;
  const double bearing = flight.bat.heading + random_at(state.seed, state.night, flight.ticks).real(-0.45, 0.45);
  flight.owl = {.at = flight.bat.at + facing(bearing) * waking_distance + up * 9.0,
                .direction = -facing(bearing),
                .quarry = flight.bat.at};
  events.push_back({Event::Kind::owl_woke, flight.owl->at});
}

// It swoops only on a fresh sound, and then holds its line: so keep quiet, or turn away at the screech.
void hunt(Owl& owl, const Bat& bat, Events& events) {
  owl.direction = unit(owl.direction + unit(owl.quarry + up * 2.5 - owl.at) * 0.05);
  const double distance = glm::distance(owl.at, bat.at);
  if (distance < swooping_distance && owl.ticks_since_heard < memory_ticks) {
    double seconds = 0;
    for (int guess = 0; guess < 8; ++guess)
      seconds = (seconds + glm::distance(where_bat_will_be(bat, seconds), owl.at) / speeds[1]) / 2;
    // From close by it comes slowly, which leaves time to react.
    const Point way = where_bat_will_be(bat, std::max(seconds, shortest_swoop_seconds)) - owl.at;
    owl.direction = way / std::max(glm::length(way), shortest_swoop_seconds * speeds[1]);
    change_mood(owl, Mood::swooping);
    events.push_back({Event::Kind::owl_swooped, owl.at});
  } else if (owl.ticks_since_heard > patience_ticks || owl.ticks > 4 * patience_ticks) {
    change_mood(owl, Mood::leaving);
  }
}

}  // namespace

void make_noise(Flight& flight, double amount) {
  if (flight.has(Prey::silence)) return;
  flight.noise = std::min(flight.noise + amount, 1.0);
  if (!flight.owl) return;
  flight.owl->quarry = where_bat_will_be(flight.bat, 1);
  flight.owl->ticks_since_heard = 0;
}

bool stalk(State& state, Events& events) {
  Flight& flight = state.flight;
  const bool may_wake = state.night > 1 || flight.ticks > grace_ticks;
  if (!flight.owl && flight.noise >= 1 && may_wake) wake(state, events);
  flight.noise = std::max(flight.noise - quieting_per_second * tick_seconds, 0.0);
  if (!flight.owl) return false;

  Owl& owl = *flight.owl;
  ++owl.ticks;
  ++owl.ticks_since_heard;
  if (owl.mood == Mood::hunting) hunt(owl, flight.bat, events);
  if (owl.mood == Mood::leaving) owl.direction = unit(owl.direction + up * 0.015);
  owl.at += owl.direction * (speeds[static_cast<int>(owl.mood)] * tick_seconds);
  owl.at.y = std::max(owl.at.y, state.forest().ground(owl.at) + 0.7);

  const bool struck =
      owl.mood == Mood::swooping && owl.ticks >= warning_ticks && glm::distance(owl.at, flight.bat.at) < talon_reach;
  if (struck || (owl.mood == Mood::swooping && owl.ticks > swoop_ticks)) change_mood(owl, Mood::leaving);
  if (struck) flight.noise = 0;
  if (owl.mood == Mood::leaving && owl.ticks > leaving_ticks) flight.owl.reset();
  return struck;
}

}  // namespace bat
