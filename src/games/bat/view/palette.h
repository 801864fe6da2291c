#pragma once

#include "bat/rules/state.h"
#include "scene/theme.h"

namespace bat {

using scene::Colour;
using scene::faded;
using scene::Rect;
using scene::rgb;
using scene::Vec2;
using scene::Vec3;

// The forest is cold, so all that can be eaten is warm.
constexpr Colour night_sky = rgb(0x060a18);
constexpr Colour moonlight = rgb(0xf3f0dc);
constexpr Colour echo = rgb(0x6ff5dc);
constexpr Colour amber = rgb(0xffc35c);
constexpr Colour alarm = rgb(0xff6b5e);

constexpr Colour colour_of(Prey prey) {
  constexpr std::array colours{rgb(0xffd9a0), rgb(0xdcff5a), rgb(0xffc4e4), rgb(0xff9a3c),
                               rgb(0x7fd8ff), rgb(0xffe066), rgb(0x8dffb0), rgb(0xd9a8ff)};
  return colours[static_cast<std::size_t>(prey)];
}

const scene::Theme& theme();

}  // namespace bat
