// Prints every measurement beside its target. An argument keeps only the group of that name.
#include <fmt/core.h>

#include <random>

#include "measure.h"
#include "support/samples.h"

int main(int argc, char** argv) try {
  const auto wanted = [&](std::string_view group) { return argc < 2 || group == argv[1]; };
  const core::Seed seed = std::random_device()();
  fmt::print("seed {}\n", seed);
  for (const play::Game* game : support::listed_games()) {
    if (!wanted(game->id)) continue;
    bench::measure_rules(*game, seed);
    bench::measure_frames(*game, seed);
  }
  if (wanted("towers")) bench::measure_crowds(seed);
  if (wanted("bat")) bench::measure_forest(seed);
  if (wanted("pool")) bench::measure_pool(seed);
  if (wanted("shots")) bench::soak_pool(seed);
  if (wanted("path")) bench::measure_path(seed);
  if (wanted("replays")) bench::measure_replays(seed);
  if (wanted("commands")) bench::measure_commands(seed);
  if (wanted("program")) bench::measure_program();
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
