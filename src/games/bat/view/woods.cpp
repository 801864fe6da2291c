#include "bat/view/woods.h"

#include <glm/gtc/matrix_access.hpp>

#include "bat/view/light.h"

namespace bat {
namespace {

constexpr float plot_radius = plot_size * 0.71f;
constexpr float tallest_tree = 30;
constexpr float grass_range = 22;

// Too low for the bat to meet, but it shows speed and height.
void sow_grass(const Tile& tile, std::vector<Limb>& blades) {
  blades.clear();
  core::Random random = random_at(~tile.world, tile.x, tile.z);
  for (int tuft = 0; tuft < 60; ++tuft) {
    Point root = Point{tile.x + random.real(0, 1), 0, tile.z + random.real(0, 1)} * plot_size;
    root.y = ground_height(tile.world, root);
    const double height = random.real(0.2, 0.55);
    for (int blade = 0; blade < 4; ++blade) {
      const Point lean{random.real(-0.6, 0.6), random.real(0.6, 1), random.real(-0.6, 0.6)};
      blades.push_back({root + Point(lean.x, 0, lean.z) * 0.1, 0.014f, root + lean * height, 0.002f});
    }
  }
}

// Calls visit(tile) for each plot within a distance of the bat, if anything that far over its edge may show.
void for_each_shown(const Forest& forest, const Field& field, float distance, float overhang, const auto& visit) {
  forest.for_each_plot(field.bat, distance + overhang, [&](int x, int z) {
    const Vec3 middle = Point(x + 0.5, 0, z + 0.5) * plot_size;
    if (field.shows(middle, plot_radius + overhang, tallest_tree + 10)) visit(Tile{forest.world(), x, z});
  });
}

void draw_limb(const Limb& limb, std::uint32_t tint, float opacity, const Ground& ground, scene::DrawList& list) {
  const float hidden_below = ground.hidden_below((limb.from + limb.to) / 2.0f);
  if (std::max(limb.from.y, limb.to.y) + limb.radius < hidden_below) return;
  list.add(scene::Limb{limb.from, limb.radius, limb.to, limb.end_radius, bark(tint, opacity, hidden_below)},
           {&bark_material()});
}

}  // namespace

Field::Field(const scene::Camera& camera, Vec3 bat_at, float its_sight)
    : eye(camera.eye), bat(bat_at), sight(its_sight), sides_() {
  for (int i = 0; i < 4; ++i) {
    const scene::Vec4 side = glm::row(camera.matrix, 3) + glm::row(camera.matrix, i / 2) * (i % 2 == 0 ? 1.0f : -1.0f);
    sides_[i] = side / glm::length(Vec3(side));
  }
}

bool Field::shows(Vec3 foot, float radius, float height) const {
  if (glm::distance(Vec2(foot.x, foot.z), Vec2(bat.x, bat.z)) > sight + radius) return false;
  return std::all_of(sides_.begin(), sides_.end(), [&](const scene::Vec4& side) {
    return glm::dot(side, scene::Vec4(foot, 1)) + std::max(side.y * height, 0.0f) > -radius;
  });
}

void Grass::draw(const Forest& forest, const Field& field, const Ground& ground, scene::DrawList& list) const {
  for_each_shown(forest, field, grass_range, 0, [&](const Tile& tile) {
    for (const Limb& blade : blades_.at(tile, [&tile](auto& stale) { sow_grass(tile, stale); })) {
      const float opacity = std::min(2.5f * (1 - glm::distance(blade.from, field.bat) / grass_range), 1.0f);
      if (opacity > 0 && field.shows(blade.from, 0.5f, 0.6f)) draw_limb(blade, 0xffffff, opacity, ground, list);
    }
  });
}

InView survey(const Forest& forest, const Field& field) {
  InView seen;
  for_each_shown(forest, field, field.sight, widest_crown, [&](const Tile& tile) {
    const Plot& plot = forest.plot(tile.x, tile.z);
    for (const Tree& tree : plot.trees) {
      if (field.shows(tree.root, widest_crown, tallest_tree)) seen.trees.push_back(&tree);
    }
    for (const Haunt& haunt : plot.haunts) {
      if (field.shows(haunt.home, furthest_from_home, 0)) seen.haunts.push_back(&haunt);
    }
  });
  return seen;
}

void draw_tree(const Tree& tree, const Field& field, const Ground& ground, float detail, scene::DrawList& list) {
  constexpr std::array tints{0xe0f0e0, 0xb8ffd0, 0xffffff, 0x90e0d8, 0xffd8e8, 0xd8c8ff};
  // A tree shows its thickest so many limbs, and the last few of those faintly. Longer sight shares the same
  // triangles among more trees.
  constexpr float all_show_within = 12;
  const float distance = glm::distance(Vec2(tree.root.x, tree.root.z), Vec2(field.bat.x, field.bat.z));
  const float allowance =
      detail * (tree.species == Species::thorn ? 35'000.0f : 85'000.0f) / std::max(field.sight, 48.0f);
  const float shown = allowance / std::max(distance - all_show_within, 0.01f);
  // Thin before thick, so that each joint is covered by its parent.
  for (auto i = static_cast<std::size_t>(std::min(shown + 1, static_cast<float>(tree.limbs.size()))); i-- > 0;) {
    const float opacity = std::min((1 - static_cast<float>(i) / shown) * 3.5f, 1.0f);
    draw_limb(tree.limbs[i], tints[static_cast<std::size_t>(tree.species)], opacity, ground, list);
  }
}

}  // namespace bat
