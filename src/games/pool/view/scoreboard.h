#pragma once

#include "play/frame.h"
#include "pool/view/stance.h"

namespace pool {

const scene::Theme& theme();

// The players, the announcement and the controls.
void draw_scoreboard(const State& state, const Stance& stance, const Layout& layout, const play::Frame& frame,
                     scene::DrawList& list);

}  // namespace pool
