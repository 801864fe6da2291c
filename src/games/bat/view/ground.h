#pragma once

#include "bat/rules/terrain.h"
#include "bat/view/palette.h"

namespace bat {

// The land around the eye, and what its hills hide. Knowing that spares the forest a depth buffer.
class Ground {
 public:
  // Call first in each frame.
  void look_from(core::Seed world, Vec3 eye, float sight);

  void draw(scene::DrawList& list) const;

  // The height under which nothing at that place can be seen. In plain view, it is the ground's own.
  float hidden_below(Vec3 at) const {
    return static_cast<float>(between_posts(at, [this](int x, int z) { return hidden_[index_of({x, z})]; }));
  }

 private:
  // Posts, and the squares between them, this many each way from the eye's square.
  struct Patch {
    core::Seed world = 0;
    glm::ivec2 centre{0};
    int reach = 0;

    bool operator==(const Patch&) const = default;
    glm::ivec2 first() const { return centre - reach; }
    int side() const { return 2 * reach + 2; }
  };

  // A post beyond the patch counts as the nearest on its edge.
  std::uint32_t index_of(glm::ivec2 post) const {
    const glm::ivec2 within = glm::clamp(post - patch_.first(), 0, patch_.side() - 1);
    return within.y * patch_.side() + within.x;
  }

  void for_each_post(const auto& visit) const;
  void build_mesh();
  void cast_shadows(Vec3 eye);

  Patch patch_;
  std::vector<float> heights_;
  std::vector<float> hidden_;
  std::shared_ptr<const scene::Mesh> mesh_;
};

}  // namespace bat
