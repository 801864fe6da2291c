#pragma once

#include "bat/rules/forest.h"

namespace bat {

// The nearest bit of a surface to some point.
struct Gap {
  double width;      // Below zero inside.
  Point normal;      // Out of the surface.
  double thickness;  // A limb's radius there. The ground counts as a stout trunk.
};

Gap gap_to(const Limb& limb, Point from);

struct Hit {
  double distance;  // How far the sphere can go and still be clear.
  Gap gap;          // From its centre, there.
};

// Moves a sphere along a unit direction until it would touch a limb or the ground. It may start in touch with one.
std::optional<Hit> sweep(const Forest& forest, Point from, Point direction, double length, double radius);

// The narrowest gap to a limb or the ground, if any is under `reach`.
std::optional<Gap> narrowest_gap(const Forest& forest, Point from, double reach);

}  // namespace bat
