#pragma once

#include <memory>
#include <span>

#include "core/random.h"
#include "play/frame.h"
#include "scene/theme.h"

namespace play {

class Cabinet;

struct Mode {
  std::string_view id;
  std::string_view name;
  std::string_view summary;
  bool scored = true;
  std::int64_t score_to_beat = 0;
  bool uses_profile = false;

  Goal goal(std::int64_t best) const { return {std::max(best, score_to_beat), best > score_to_beat}; }
};

// Something the player sets: a switch, or one of a list.
struct Choice {
  std::string_view id;
  std::string_view label;
  std::vector<std::string> values{};  // None for a switch.
  int initial = 0;
  bool changes_rules = false;  // It is then fixed for a run, and part of the replay.
  std::string_view mode{};     // If set, it is offered beside that mode instead of in settings.
  bool (*unlocked)(int value, const Profile& profile) = nullptr;

  static constexpr std::string_view every_mode = "*";

  bool shapes_runs_of(std::string_view mode_id) const {
    return changes_rules && (mode.empty() || mode == every_mode || mode == mode_id);
  }
  int count() const { return values.empty() ? 2 : static_cast<int>(values.size()); }
  bool offers(int value, const Profile& profile) const;
  // The initial value stands in for one that is missing or out of range.
  int value_in(const Named<int>& chosen) const;
  int value_in(const Frame& frame) const { return frame.chosen != nullptr ? value_in(*frame.chosen) : initial; }
};

// One line of "how to play". In `keys`, {move}, {primary} and {secondary} stand for the keys bound to them.
struct ControlHelp {
  std::string_view purpose;
  std::string_view mouse;
  std::string_view keys;
  std::string_view gamepad;
  std::string_view touch;
};

struct Record {
  std::string label;
  std::string value;
  float progress = 0;  // From 0 to 1.
};

// A screen that shows something of the player's profile, reached from the modes.
struct ProfilePage {
  std::string_view title;
  std::vector<Record> (*records)(const Profile& profile);
};

// All that the arcade knows of a game.
struct Game {
  std::string_view id;
  std::string_view name;
  std::string_view tagline;
  int ticks_per_second = 60;
  int rules_version = 1;                 // Raise it whenever the same inputs could give a different State.
  int seconds_between_checkpoints = 60;  // More for a game whose State is large.
  std::vector<Mode> modes{};             // The first is the default.
  std::vector<Choice> choices{};
  std::vector<ProfilePage> profile_pages{};
  std::string_view stage_name{};  // What Standing::stage counts, if anything.
  std::vector<std::string_view> instructions{};
  std::vector<ControlHelp> controls{};
  bool captures_pointer = false;  // Keep the mouse inside the window, and hide it, during play.
  double picture_seconds = 0;     // How far into a bot's run its card in the launcher begins.
  scene::Theme theme{};
  std::unique_ptr<Cabinet> (*open)(const Options& options, core::Seed seed) = nullptr;

  const Mode* find_mode(std::string_view mode_id) const;
  const Choice* find_choice(std::string_view choice_id) const;

  // The options for a new run of a mode, given what the player has chosen and unlocked.
  Options options(const Mode& mode, const Named<int>& chosen = {}, const Profile& profile = {}) const;
};

using Games = std::span<const Game* const>;

const Game* find_game(Games games, std::string_view id);

}  // namespace play
