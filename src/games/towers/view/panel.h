#pragma once

#include "play/frame.h"
#include "towers/view/desk.h"

namespace towers {

const scene::Theme& theme();

struct Message {
  std::string text;
  Colour colour = palette::pale;
};

std::string explain(Objection objection);
// About the selected tower or the one in hand, or until the first wave is over, what to do next.
Message advice(const Desk& desk, const State& state, const play::Frame& frame);

void draw_panel(const Desk& desk, const State& state, const Message& message, const Layout& layout,
                const play::Frame& frame, scene::DrawList& list);

}  // namespace towers
