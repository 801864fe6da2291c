#pragma once

#include <array>
#include <span>
#include <string_view>

#include "bat/rules/tiles.h"
#include "bat/rules/tree.h"

namespace bat {

constexpr double plot_size = 16;
// Flight never goes further than this from where a night begins, and a haunt's id has room for it.
constexpr double world_radius = 8000;

struct Tree {
  Point root;
  Species species;
  std::span<const Limb> limbs;
};

// What can be caught: four insects, and then the power-ups.
enum class Prey { gnat, firefly, moth, beetle, sight, speed, shield, silence };
constexpr int insect_kinds = 4;
constexpr int power_kinds = 4;

constexpr std::array<std::string_view, insect_kinds + power_kinds> names(Prey /*tag*/) {
  return {"gnat", "firefly", "moth", "beetle", "sight", "speed", "shield", "silence"};
}
constexpr bool is_insect(Prey prey) { return static_cast<int>(prey) < insect_kinds; }

// The place that a swarm, a lone insect or a power-up keeps to.
struct Haunt {
  int id;
  Prey prey;
  Point home;
  double phase;
};

constexpr double furthest_from_home = 6;

// The share of the places in open wood that have a tree: 0.3 on the first night, and ever nearer to 0.7.
constexpr double tree_chance(int night) { return 0.7 - 3.2 / (7 + night); }

// One square of the forest. Its trees point into its own limbs, so it is filled in place.
struct Plot {
  Plot() = default;
  Plot(const Plot&) = delete;
  Plot& operator=(const Plot&) = delete;
  ~Plot() = default;

  void grow(const Tile& tile, int night);

  std::vector<Limb> limbs;
  std::vector<Tree> trees;
  std::vector<Haunt> haunts;
};

// Every night begins over the origin, facing down a lane that is clear of trees and has a first meal in it.
constexpr double starting_altitude = 3;

}  // namespace bat
