#pragma once

#include <functional>
#include <string_view>

#include "curveball/rules/rules.h"

// Frame-by-frame recordings as CSV, in the form of those taken from the original game.
namespace curveball {

// From the columns pointer_x, pointer_y and click. Throws core::Refusal.
std::vector<Input> read_trace_inputs(std::string_view csv);

// Plays a new game, and hands `write` the header and then each frame's row, with their line ends.
void write_trace(const Setup& setup, const std::vector<Input>& inputs,
                 const std::function<void(std::string_view)>& write);

}  // namespace curveball
