#pragma once

#include <algorithm>

namespace core {

// Both ends included. False for NaN.
constexpr bool within(auto value, auto low, auto high) { return value >= low && value <= high; }

bool all(const auto& items, const auto& condition) { return std::all_of(items.begin(), items.end(), condition); }

}  // namespace core
