#pragma once

#include "play/frame.h"
#include "pool/view/stance.h"

namespace pool {

std::string name_of(const State& state, int player);

// Whose turn it is, what was wrong, and what the game is waiting for.
std::string announcement(const State& state, const Stance& stance, const play::Frame& frame);

}  // namespace pool
