#pragma once

#include "bat/view/ground.h"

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

class Grass {
 public:
  void draw(const Forest& forest, const Field& field, const Ground& ground, scene::DrawList& list) const;

 private:
  mutable Tiles<std::vector<Limb>> blades_{4};
};

struct InView {
  std::vector<const Tree*> trees;
  std::vector<const Haunt*> haunts;
};
InView survey(const Forest& forest, const Field& field);

// Twigs fade out with distance, the thinnest first. A greater `detail` keeps them for longer.
void draw_tree(const Tree& tree, const Field& field, const Ground& ground, float detail, scene::DrawList& list);

}  // namespace bat
