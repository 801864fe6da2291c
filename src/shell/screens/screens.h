#pragma once

#include "play/run.h"
#include "shell/arcade.h"

// Each screen is private to its own file. These are the ways in.
namespace shell {

using ScreenPointer = std::unique_ptr<Screen>;

ScreenPointer launcher_screen(Arcade& arcade);
ScreenPointer title_screen(Arcade& arcade, const play::Game& game);
ScreenPointer modes_screen(Arcade& arcade, const play::Game& game);
ScreenPointer help_screen(Arcade& arcade, const play::Game& game);
ScreenPointer profile_screen(Arcade& arcade, const play::Game& game, const play::ProfilePage& page);
// `highlighted` is the id of a result.
ScreenPointer scores_screen(Arcade& arcade, const play::Game& game, std::string_view mode,
                            std::string highlighted = {});

// With a game, these take its look and add its choices.
ScreenPointer settings_screen(Arcade& arcade, const play::Game* game);
ScreenPointer keys_screen(Arcade& arcade, const play::Game* game);
ScreenPointer recent_runs_screen(Arcade& arcade);

struct Question {
  std::string heading;
  std::string detail;
  std::string yes;
  std::function<void()> proceed;
};
ScreenPointer confirm_screen(Arcade& arcade, const play::Game* game, Question question);

ScreenPointer pause_screen(Arcade& arcade, const play::Game& game, std::function<void()> end_run);
// Asks for a name if the result made its table.
ScreenPointer ending_screen(Arcade& arcade, const play::Game& game, const Result& result, bool won);
ScreenPointer name_screen(Arcade& arcade, const play::Game& game, const Result& result, std::string heading);

// Asks first if that would end a suspended run.
void start_run(Arcade& arcade, const play::Game& game, const play::Mode& mode);
// Opens the suspended run, paused, if there is one.
void continue_run(Arcade& arcade, const play::Game& game);

// These tell the player if they cannot.
void watch_result(Arcade& arcade, const play::Game& game, const std::string& result_id);
// A replay or a backup.
void open_file(Arcade& arcade, const FileEvent& file);
// Throws core::Refusal.
ScreenPointer viewer_screen(Arcade& arcade, std::string_view replay_text);

// A switch or a list for one of a game's choices.
Widget choice_widget(Arcade& arcade, const play::Game& game, const play::Choice& choice);

}  // namespace shell
