#pragma once

#include <array>
#include <vector>

#include "billiards/motion.h"

namespace billiards {

// A nine-foot table. The origin is a corner of the cushions' noses, and y runs along the table.
constexpr double table_width = 1.27;
constexpr double table_length = 2.54;
constexpr double head_string = table_length / 4;
constexpr Vec2 head_spot{table_width / 2, head_string};
constexpr Vec2 foot_spot{table_width / 2, table_length * 3 / 4};

constexpr double jaw_radius = 0.008;
constexpr double facing_length = 0.056;

// A straight face. The table is on its left, going from `from` by `along`.
struct Face {
  Vec2 from;
  Vec2 along;  // A unit vector.
  double length;

  Vec2 inward() const { return {-along.y, along.x}; }
  Vec2 to() const { return from + along * length; }
};

// A facing, the nose and another facing, with a rounded jaw at each end of the nose.
struct Cushion {
  std::array<Face, 3> faces;
  std::array<Vec2, 2> jaws;  // Their centres.
};

// A ball drops once its centre is over the hole, which begins a shelf's depth behind the mouth.
struct Pocket {
  Vec2 mouth;
  Vec2 centre;
  double hole_radius;
};

// Both the physics and the picture use this, and nothing else.
struct Table {
  std::vector<Face> faces;
  std::vector<Vec2> jaws;
  std::vector<Pocket> pockets;
  std::vector<Cushion> cushions;

  // Whether a ball there is on the cloth, and not inside a cushion or over a hole.
  bool holds(Vec2 position) const;
};

const Table& pool_table();
const Table& table_without_pockets();

}  // namespace billiards
