#pragma once

namespace core {

// Both ends included. False for NaN.
constexpr bool within(auto value, auto low, auto high) { return value >= low && value <= high; }

}  // namespace core
