#pragma once

#include <string>

#include "bat/rules/state.h"
#include "play/frame.h"

namespace bat {

// What the player most needs to be told just now, in the words of their device. Often nothing.
std::string lesson(const State& state, const play::Frame& frame);

}  // namespace bat
