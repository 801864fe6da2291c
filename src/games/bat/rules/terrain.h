#pragma once

#include <algorithm>

#include "bat/rules/space.h"

namespace bat {

// The ground is flat triangles between posts this far apart, each square cut from its corner of least x and z.
constexpr double post_spacing = 4;

// Spreads heights that are known at the posts over those triangles.
double between_posts(Point at, const auto& height_of_post) {
  const int x = floor_div(at.x, post_spacing);
  const int z = floor_div(at.z, post_spacing);
  const double across = at.x / post_spacing - x;
  const double down = at.z / post_spacing - z;
  const double first = height_of_post(x, z);
  const double middle = across > down ? height_of_post(x + 1, z) : height_of_post(x, z + 1);
  const double last = height_of_post(x + 1, z + 1);
  return first + (middle - first) * std::max(across, down) + (last - middle) * std::min(across, down);
}

double post_height(core::Seed world, int x, int z);
double ground_height(core::Seed world, Point at);

// 0 in a clearing, about 1 in open wood, and up to 1.6 in a thicket.
double lushness(core::Seed world, Point at);

// Changes slowly, from 0 to 1. Each species has its favourite.
double soil(core::Seed world, Point at);

}  // namespace bat
