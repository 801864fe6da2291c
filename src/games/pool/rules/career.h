#pragma once

#include "pool/rules/state.h"

// Skills, the error that they leave in a stroke, and the people to play against.
namespace pool {

// From 0 for a novice towards 1, ever more slowly.
constexpr double mastery(int experience) { return experience / (experience + 250.0); }

// The skill that a shot calls on. Spin is called on as well whenever the tip is off centre.
Skill skill_for(const Rack& rack, double aim);
bool uses_spin(const billiards::Stroke& stroke);

// Standard deviations.
struct Wobble {
  double aim = 0;    // Radians.
  double speed = 0;  // As a share.
  double tip = 0;    // In radii.
};

Wobble wobble_of(const Player& player, Skill skill, const billiards::Stroke& stroke);

struct Rival {
  std::string_view name;
  std::string_view style;
  Experience experience;
  int strength;  // How hard it thinks, from 0 to 3.
  int race_to;
};

constexpr int strength_count = 4;
constexpr int ladder_length = 8;

const Rival& computer_of_strength(int strength);
// Past the top of the ladder, its champion again.
const Rival& rival_on_rung(int rung);
inline const Rival& rival_of(const State& state) {
  return state.mode == Mode::career ? rival_on_rung(state.rival) : computer_of_strength(state.rival);
}

}  // namespace pool
