#pragma once

#include "play/document.h"
#include "play/game.h"

namespace play {

constexpr int longest_run_hours = 12;
constexpr std::string_view replay_extension = ".afreplay";

struct Checkpoint {
  std::int64_t tick = 0;
  Json state;

  void fields(auto& field) {
    field("tick", tick);
    field("state", state);
  }
};

// A whole run, or a suspended one: its last checkpoint is always its present state.
struct Replay {
  static constexpr Format format{.name = "afterflash-replay", .most_bytes = 32 * mebibyte, .checksummed = true};

  std::string game;
  int rules_version = 0;
  Options options;
  core::Seed seed = 0;
  std::int64_t ticks = 0;
  std::int64_t score = 0;
  std::string inputs;
  std::vector<Checkpoint> checkpoints;

  void fields(auto& field) {
    field("game", game);
    field("rules_version", rules_version);
    field("options", options);
    field("seed", seed);
    field("ticks", ticks);
    field("score", score);
    field("inputs", inputs);
    field("checkpoints", checkpoints);
  }
};

std::int64_t most_ticks(const Game& game);

// Finds the replay's game and makes every check that needs no simulation. Throws core::Refusal.
const Game& inspect(const Replay& replay, Games games);

// The line that `demo` and `verify` print.
std::string summary(const Replay& replay);

}  // namespace play
