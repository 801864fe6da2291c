#pragma once

#include "play/controls.h"
#include "play/options.h"

namespace play {

// How much of a game a menu hides.
enum class Showing {
  everything,
  under_menu,  // No captions where the menu is, but the readouts stay.
  backdrop,    // No text at all: behind a title, or on a card.
};

// A score to aim at: the mode's own, until the player has beaten it.
struct Goal {
  std::int64_t score = 0;  // 0 if there is none.
  bool players_own = false;

  std::string_view name() const { return players_own ? "best" : "to beat"; }
};

// What a view is told about one drawn frame.
struct Frame {
  scene::Rect area;  // In pixels.
  float blend = 1;   // How far from the last tick to the next, from 0 to 1.
  Showing showing = Showing::everything;
  bool reduced_motion = false;
  Goal goal{};
  const Named<int>* chosen = nullptr;  // The player's values for the game's choices.
  // While a person plays: their controls as of this instant, which no tick has seen yet.
  const Controls* live = nullptr;
  // The keys or buttons of the two actions, for a prompt.
  std::string_view primary_name{};
  std::string_view secondary_name{};
};

struct Standing {
  bool finished = false;
  bool won = false;
  std::int64_t score = 0;
  int stage = 0;  // Of whatever Game::stage_name counts, or 0 in a mode that has none.
};

}  // namespace play
