#pragma once

#include "bat/view/palette.h"

namespace bat {

// What of the forest a camera can see.
class Field {
 public:
  Field(const scene::Camera& camera, Vec3 bat, float sight);

  // Whether an upright cylinder on the ground may show.
  bool shows(Vec3 foot, float radius, float height) const;

  Vec3 eye;
  Vec3 bat;
  float sight;

 private:
  std::array<scene::Vec4, 4> sides_;
};

// Draws the ground and its grass, and keeps their meshes.
class Ground {
 public:
  void draw(const Forest& forest, const Field& field, scene::DrawList& list) const;
  void draw_grass(const Forest& forest, const Field& field, scene::DrawList& list) const;

 private:
  using Meshes = Tiles<std::shared_ptr<const scene::Mesh>, Forest::plots_kept>;
  using Grass = Tiles<std::vector<scene::Limb>, 4>;
  std::unique_ptr<Meshes> meshes_ = std::make_unique<Meshes>();
  std::unique_ptr<Grass> grass_ = std::make_unique<Grass>();
};

struct InView {
  std::vector<const Tree*> trees;
  std::vector<const Haunt*> haunts;
};
InView survey(const Forest& forest, const Field& field);

// Twigs fade out with distance, the thinnest first. A greater `detail` keeps them for longer.
void draw_tree(const Tree& tree, const Field& field, float detail, scene::DrawList& list);

}  // namespace bat
