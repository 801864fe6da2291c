#pragma once

#include "play/game.h"

namespace app {

// The games of the launcher, in order. The build writes this function from the list in src/games/CMakeLists.txt.
play::Games games();

}  // namespace app
