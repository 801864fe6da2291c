#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "play/replay.h"

namespace bench {

using Clock = std::chrono::steady_clock;

struct Target {
  enum class Bound { at_most, at_least } bound;
  double value;
};
constexpr Target at_most(double value) { return {Target::Bound::at_most, value}; }
constexpr Target at_least(double value) { return {Target::Bound::at_least, value}; }

// Prints one row of the table.
void report(std::string_view what, double value, std::string_view unit, std::optional<Target> target = {});

double percentile(std::vector<double> samples, double share);

double milliseconds_of(const auto& work) {
  const Clock::time_point began = Clock::now();
  work();
  return std::chrono::duration<double, std::milli>(Clock::now() - began).count();
}

double median_milliseconds(int times, const auto& work) {
  std::vector<double> samples(times);
  for (double& sample : samples) sample = milliseconds_of(work);
  return percentile(samples, 0.5);
}

// Each takes a seed that is new on every run, so that nothing can be tuned to it.
void measure_rules(const play::Game& game, core::Seed seed, std::string_view prefix = "");
void measure_frames(const play::Game& game, core::Seed seed);
void measure_crowds(core::Seed seed);
// Night Flight at its longest sight and thickest forest, with three chirps under way.
play::Replay thickest_view(const play::Game& game, core::Seed seed);
void measure_forest(core::Seed seed);
void measure_pool(core::Seed seed);
void soak_pool(core::Seed seed);
void measure_path(core::Seed seed);
void measure_replays(core::Seed seed);
void measure_commands(core::Seed seed);
void measure_program();

}  // namespace bench
