#include "play/replay.h"

#include <fmt/core.h>

#include "core/text.h"
#include "play/cabinet.h"

namespace play {
namespace {

using core::Refusal;

void check_options(const Options& options, const Game& game) {
  if (!game.find_mode(options.mode)) {
    throw Refusal(fmt::format(R"({} has no mode "{}")", game.name, core::printable(options.mode, 40)));
  }
  for (const auto& [id, value] : options.choices) {
    const Choice* choice = game.find_choice(id);
    if (!choice || !choice->shapes_runs_of(options.mode) || value < 0 || value >= choice->count()) {
      throw Refusal(fmt::format(R"(its option "{}" cannot be {})", core::printable(id, 40), value));
    }
  }
}

void check_length(const Replay& replay, const Game& game) {
  if (replay.ticks < 0 || replay.ticks > most_ticks(game)) {
    throw Refusal(fmt::format("it claims {} ticks, and a run lasts at most {} hours", replay.ticks, longest_run_hours));
  }
  InputReader inputs(replay.inputs);
  for (std::int64_t tick = 0; tick < replay.ticks; ++tick) inputs.next();
  if (!inputs.at_end()) throw Refusal("it has more inputs than ticks");
}

void check_checkpoints(const Replay& replay, const Game& game) {
  if (replay.checkpoints.empty() || replay.checkpoints.back().tick != replay.ticks) {
    throw Refusal("it has no checkpoint at its last tick");
  }
  const std::unique_ptr<Cabinet> cabinet = game.open(replay.options, replay.seed);
  std::int64_t earlier = -1;
  for (const Checkpoint& checkpoint : replay.checkpoints) {
    if (checkpoint.tick <= earlier) throw Refusal("its checkpoints are out of order");
    earlier = checkpoint.tick;
    try {
      cabinet->load(checkpoint.state);
    } catch (const Refusal& refusal) {
      throw Refusal(fmt::format("its checkpoint at tick {} is impossible: {}", checkpoint.tick, refusal.what()));
    }
  }
  if (const std::int64_t score = cabinet->standing().score; score != replay.score) {
    throw Refusal(fmt::format("it claims a score of {}, but ends with {}", replay.score, score));
  }
}

}  // namespace

std::int64_t most_ticks(const Game& game) { return std::int64_t{longest_run_hours} * 3600 * game.ticks_per_second; }

const Game& inspect(const Replay& replay, Games games) {
  const Game* game = find_game(games, replay.game);
  if (!game) throw Refusal(fmt::format(R"(this release has no game "{}")", core::printable(replay.game, 40)));
  if (replay.rules_version > game->rules_version) throw NewerFormat("it comes from a newer release of Afterflash");
  if (replay.rules_version < 1) throw Refusal("it has no valid rules version");
  check_options(replay.options, *game);
  check_length(replay, *game);
  check_checkpoints(replay, *game);
  return *game;
}

std::string summary(const Replay& replay) {
  return fmt::format(R"({{"game":"{}","seed":{},"ticks":{},"score":{},"checksum":"{}"}})", replay.game, replay.seed,
                     replay.ticks, replay.score, checksum_of(replay.checkpoints.back().state));
}

}  // namespace play
