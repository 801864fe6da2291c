#pragma once

#include "towers/rules/state.h"

// There is no chance in this game: the same commands give the same result.
namespace towers {

constexpr int ticks_per_second = beats_per_second;
constexpr int beats_between_waves = 24 * beats_per_second;
constexpr std::size_t most_waves_coming_in = 3;
constexpr std::size_t most_creeps = 50'000;

// Creeps' health on easy, normal and hard.
constexpr std::array difficulty_percent{55, 100, 135};

State new_game(int map, int health_percent);
State new_sandbox();
void step(State& state, const Input& input, Events& events);
bool is_valid(const State& state);

bool can_call_wave(const State& state);
// The gold for calling the next wave now.
int early_bonus(const State& state);

}  // namespace towers
