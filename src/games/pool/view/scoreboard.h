#pragma once

#include "play/frame.h"
#include "pool/view/stance.h"

namespace pool {

const scene::Theme& theme();

// Whose turn it is, what was wrong, and what the game is waiting for.
std::string announcement(const State& state, const Stance& stance, const play::Frame& frame);

// The players, the announcement and the controls.
void draw_scoreboard(const State& state, const Stance& stance, const Layout& layout, const play::Frame& frame,
                     scene::DrawList& list);

}  // namespace pool
