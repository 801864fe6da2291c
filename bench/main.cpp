// Prints every measurement beside its target. An argument keeps only the group of that name.
#include <fmt/core.h>

#include <random>

#include "app/games.h"
#include "measure.h"

void bench::report(std::string_view what, double value, std::string_view unit, std::optional<Target> target) {
  std::string verdict;
  if (target) {
    const bool upper = target->bound == Target::Bound::at_most;
    const bool met = upper ? value <= target->value : value >= target->value;
    verdict = fmt::format("{} {}{}", upper ? "at most" : "at least", target->value, met ? "" : "  MISSED");
  }
  fmt::print("{:<62}{:>10.3f} {:<6} {}\n", what, value, unit, verdict);
  std::fflush(stdout);
}

double bench::percentile(std::vector<double> samples, double share) {
  std::sort(samples.begin(), samples.end());
  return samples.at(static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1)));
}

int main(int argc, char** argv) try {
  const auto wanted = [&](std::string_view group) { return argc < 2 || group == argv[1]; };
  const core::Seed seed = std::random_device()();
  fmt::print("seed {}\n", seed);
  for (const play::Game* game : app::games()) {
    if (game->id == "example" || !wanted(game->id)) continue;
    bench::measure_rules(*game, seed);
    bench::measure_frames(*game, seed);
  }
  if (wanted("towers")) bench::measure_crowds(seed);
  if (wanted("bat")) bench::measure_forest(seed);
  if (wanted("pool")) bench::measure_pool(seed);
  if (wanted("shots")) bench::soak_pool(seed);
  if (wanted("path")) bench::measure_path(seed);
  if (wanted("replays")) bench::measure_replays(seed);
  if (wanted("program")) bench::measure_program(seed);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
