#pragma once

#include <vector>

#include "bat/rules/space.h"

namespace bat {

// A piece of trunk or branch: a tapering rod with round ends. The same ones are drawn and collided with.
struct Limb {
  core::Vec3 from;
  float radius;
  core::Vec3 to;
  float end_radius;
};

enum class Species { oak, willow, birch, fir, snag, thorn };

constexpr int most_limbs_in_a_tree = 128;
constexpr double widest_crown = 7;  // No limb's axis is further than this from its root, seen from above.
constexpr double thickest_limb = 0.9;

// Appends a new tree's limbs, thickest first, so that the first few are the same tree in less detail.
void grow_tree(Species species, Point root, core::Random& random, std::vector<Limb>& limbs);

}  // namespace bat
