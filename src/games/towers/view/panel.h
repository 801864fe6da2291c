#pragma once

#include "towers/view/advice.h"

namespace towers {

const scene::Theme& theme();

void draw_panel(const Desk& desk, const State& state, const Message& message, const Layout& layout,
                const play::Frame& frame, scene::DrawList& list);

}  // namespace towers
