// The rules' speed as WebAssembly, under Node.
#include <random>

#include "measure.h"
#include "support/samples.h"

int main() {
  const core::Seed seed = std::random_device()();
  for (const play::Game* game : support::listed_games()) bench::measure_rules(*game, seed, "web: ");
}
