#pragma once

#include <cstdint>

#include "core/vec.h"

namespace scene {

// Red, green, blue and opacity from 0 to 1, not premultiplied.
using Colour = core::Vec4;

constexpr Colour rgb(std::uint32_t hex, float opacity = 1) {
  const auto channel = [hex](int shift) { return static_cast<float>((hex >> shift) & 0xff) / 255; };
  return {channel(16), channel(8), channel(0), opacity};
}

constexpr Colour faded(Colour colour, float opacity) { return {colour.x, colour.y, colour.z, colour.w * opacity}; }

constexpr Colour white = rgb(0xffffff);
constexpr Colour black = rgb(0x000000);
constexpr Colour clear = rgb(0x000000, 0);

}  // namespace scene
