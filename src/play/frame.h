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

// What a view is told about one drawn frame.
struct Frame {
  scene::Rect area;  // In pixels.
  float blend = 1;   // How far from the last tick to the next, from 0 to 1.
  Showing showing = Showing::everything;
  bool reduced_motion = false;
  const Named<int>* chosen = nullptr;  // The player's values for the game's choices.
  // While a person plays: their controls as of this instant, which no tick has seen yet.
  const Controls* live = nullptr;
  std::string_view primary_name{};  // The key or button of Action::primary, for a prompt.
};

struct Standing {
  bool finished = false;
  bool won = false;
  std::int64_t score = 0;
  int stage = 0;
};

}  // namespace play
