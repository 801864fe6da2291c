#pragma once

#include "bat/rules/space.h"

namespace bat {

// The ground is flat triangles between posts this far apart, each square cut from its corner of least x and z.
constexpr double post_spacing = 4;

double post_height(core::Seed world, int x, int z);
double ground_height(core::Seed world, Point at);

// 0 in a clearing, about 1 in open wood, and up to 1.6 in a thicket.
double lushness(core::Seed world, Point at);

// Changes slowly, from 0 to 1. Each species has its favourite.
double soil(core::Seed world, Point at);

}  // namespace bat
