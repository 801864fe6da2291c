#include <fmt/core.h>

#include "measure.h"
#include "support/samples.h"

namespace bench {

// The bot's whole game is played again without the bot.
void measure_rules(const play::Game& game, core::Seed seed, std::string_view prefix) {
  play::Run run = support::bot_run(game, seed, 0);
  std::vector<play::InputCode> inputs;
  while (!run.over() && inputs.size() < 200'000) run.simulate(inputs.emplace_back(run.cabinet().think()));
  const double milliseconds = median_milliseconds(game.id == "towers" || game.id == "bat" ? 5 : 51, [&] {
    const auto cabinet = game.open(run.options(), seed);
    for (const play::InputCode& input : inputs) cabinet->simulate(input);
  });
  report(fmt::format("{}{}: rule ticks a second", prefix, game.id),
         static_cast<double>(inputs.size()) / milliseconds / 1000, "M",
         game.id == "curveball" ? std::optional(at_least(10)) : std::nullopt);
}

}  // namespace bench
