#pragma once

#include "app/games.h"
#include "play/playback.h"
#include "play/run.h"

// Games, runs and stored files for tests to work on.
namespace support {

const play::Game& game(std::string_view id);
// Those of the launcher.
std::vector<const play::Game*> listed_games();

// The path is within the source tree.
std::string source_file(std::string_view path);
std::string stored_replay(const play::Game& game);

// Lets the bot play on, for that many ticks or to the end.
void play_by_bot(play::Run& run, std::int64_t ticks);
play::Run bot_run(const play::Game& game, core::Seed seed, std::int64_t ticks, std::string_view mode = {});

// Checked to its end. Throws core::Refusal.
std::unique_ptr<play::Playback> verified(std::string_view replay_text);

// Why something was refused, or "accepted".
std::string refusal_of(const std::function<void()>& action);

// Anything that a person might be doing during one tick.
play::Controls random_controls(core::Random& random);

}  // namespace support
