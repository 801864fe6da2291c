#pragma once

#include "play/frame.h"
#include "towers/view/desk.h"

namespace towers {

struct Message {
  std::string text;
  Colour colour = palette::pale;
};

std::string explain(Objection objection);
// About the selected tower or the one in hand, or until the first wave is over, what to do next.
Message advice(const Desk& desk, const State& state, const play::Frame& frame);
// About the controls that nothing on the screen suggests.
std::string hint(const Desk& desk, const State& state, const play::Frame& frame);

}  // namespace towers
