#include "bat/rules/terrain.h"

namespace bat {
namespace {

// Rolls smoothly between random values from 0 to 1 at whole coordinates.
double noise(core::Seed seed, double x, double z) {
  const int column = floor_div(x, 1);
  const int row = floor_div(z, 1);
  const auto corner = [&](int across, int down) { return random_at(seed, column + across, row + down).real(0, 1); };
  const double east = glm::smoothstep(0.0, 1.0, x - column);
  return glm::mix(glm::mix(corner(0, 0), corner(1, 0), east), glm::mix(corner(0, 1), corner(1, 1), east),
                  glm::smoothstep(0.0, 1.0, z - row));
}

}  // namespace

double post_height(core::Seed world, int x, int z) {
  return 8 * noise(world + 1, x / 13.0, z / 13.0) + 1.5 * noise(world + 2, x / 4.0, z / 4.0);
}

double ground_height(core::Seed world, Point at) {
  return between_posts(at, [world](int x, int z) { return post_height(world, x, z); });
}

double lushness(core::Seed world, Point at) {
  const double value = noise(world + 3, at.x / 38, at.z / 38);
  return glm::smoothstep(0.17, 0.33, value) + 0.6 * glm::smoothstep(0.62, 0.78, value);
}

double soil(core::Seed world, Point at) { return noise(world + 4, at.x / 70, at.z / 70); }

}  // namespace bat
