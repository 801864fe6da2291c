#pragma once

#include "bat/rules/state.h"

// Insects and power-ups. Where each one is follows from its haunt and the time, so the state holds only what the bat
// has changed.
namespace bat {

struct PreySpec {
  int members;  // In one haunt.
  double food;
  int points;
  bool glows;
};

constexpr PreySpec spec_of(Prey prey) {
  constexpr std::array<PreySpec, insect_kinds> insects{
      {{7, 1.4, 10, false}, {3, 1.4, 20, true}, {1, 12, 80, false}, {1, 20, 120, false}}};
  return is_insect(prey) ? insects[static_cast<int>(prey)] : PreySpec{1, 0, 50, true};
}

// One that is still in the air.
struct Flier {
  const Haunt* haunt;
  int member;
  Point at;
};

// Appends a haunt's members, as they are at a tick of the night or between two.
void add_members(const Flight& flight, const Haunt& haunt, double ticks, std::vector<Flier>& fliers);

// Those whose homes are within some distance of a point.
std::vector<Flier> fliers_near(const State& state, Point centre, double distance);

// Takes what is within the bat's reach, and startles the moths that a chirp has just reached.
void hunt(State& state, Events& events);

}  // namespace bat
