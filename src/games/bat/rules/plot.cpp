#include "bat/rules/plot.h"

#include <algorithm>

#include "bat/rules/terrain.h"

namespace bat {
namespace {

// A plot is a grid of sites, each with a tree, a haunt or nothing somewhere near its middle.
constexpr int sites_across = 4;
constexpr int sites = sites_across * sites_across;
constexpr double site_size = plot_size / sites_across;

constexpr double lane_length = 52;
constexpr double lane_half_width = 6.5;

bool is_in_lane(Point at) {
  return glm::distance(Point(at.x, 0, at.z), Point(0, 0, std::clamp(at.z, -lane_length, 3.0))) < lane_half_width;
}

Species choose_species(double soil_here, double lushness_here, core::Random& random) {
  if (random.chance(lushness_here > 1.2 ? 0.3 : 0.08)) return Species::thorn;
  if (random.chance(0.08)) return Species::snag;
  return static_cast<Species>(std::clamp(floor_div(soil_here + random.real(-0.3, 0.3), 0.25), 0, 3));
}

// Fireflies like clearings, and beetles thickets.
std::optional<Prey> choose_prey(double lushness_here, core::Random& random) {
  const std::array chances{
      0.030, lushness_here < 0.3 ? 0.009 : 0.003, 0.020, lushness_here > 1.2 ? 0.026 : 0.007, 0.0009, 0.0009, 0.0009,
      0.0009};
  double roll = random.real(0, 1);
  for (std::size_t i = 0; i < chances.size(); ++i) {
    if ((roll -= chances[i]) < 0) return static_cast<Prey>(i);
  }
  return std::nullopt;
}

// By the row of sites, counted from the start.
std::optional<Prey> first_meal(int row) {
  if (row == 4 || row == 9) return Prey::gnat;
  return row == 12 ? std::optional(Prey::firefly) : std::nullopt;
}

}  // namespace

void Plot::grow(const Tile& tile, int night) {
  limbs.clear();
  trees.clear();
  haunts.clear();
  limbs.reserve(std::size_t{sites} * most_limbs_in_a_tree);
  trees.reserve(sites);
  haunts.reserve(sites);
  constexpr int plots_across = 1024;
  const int first_id = ((tile.z + plots_across / 2) * plots_across + tile.x + plots_across / 2) * sites;
  for (int site = 0; site < sites; ++site) {
    const int x = tile.x * sites_across + site % sites_across;
    const int z = tile.z * sites_across + site / sites_across;
    core::Random random = random_at(tile.world, x, z);
    Point at = Point{x + random.real(-0.36, 0.36), 0, z + random.real(-0.36, 0.36)} * site_size;
    at += Point(site_size / 2, 0, site_size / 2);
    const bool in_lane = is_in_lane(at);
    if (in_lane && x == 0) at.x = 0;
    at.y = ground_height(tile.world, at);

    const double lush = lushness(tile.world, at);
    if (in_lane) {
      if (const auto prey = first_meal(x == 0 ? -z : 0))
        haunts.push_back({first_id + site, *prey, at + up * starting_altitude, random.real(0, 100)});
    } else if (random.chance(tree_chance(night) * lush)) {
      const Species species = choose_species(soil(tile.world, at), lush, random);
      const std::size_t first = limbs.size();
      grow_tree(species, at, random, limbs);
      trees.push_back({at, species, std::span(limbs).subspan(first)});
    } else if (const auto prey = choose_prey(lush, random)) {
      at.y += *prey == Prey::beetle ? random.real(1.6, 2.6) : random.real(2.2, 4.6);
      haunts.push_back({first_id + site, *prey, at, random.real(0, 100)});
    }
  }
}

}  // namespace bat
