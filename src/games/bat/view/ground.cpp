#include "bat/view/ground.h"

#include "bat/view/light.h"

namespace bat {
namespace {

// Calls visit(offset) for all from -reach to reach, each before any that lies between it and 0.
void from_far_to_near(int reach, const auto& visit) {
  for (int offset = -reach; offset < 0; ++offset) visit(offset);
  for (int offset = reach; offset >= 0; --offset) visit(offset);
}

}  // namespace

void Ground::for_each_post(const auto& visit) const {
  for (int z = 0; z < patch_.side(); ++z) {
    for (int x = 0; x < patch_.side(); ++x) visit(patch_.first() + glm::ivec2(x, z));
  }
}

void Ground::look_from(core::Seed world, Vec3 eye, float sight) {
  // Sight is measured from the bat, and the eye is not in the middle of its square.
  constexpr int margin = 3;
  const Patch patch{
      world, {floor_div(eye.x, post_spacing), floor_div(eye.z, post_spacing)}, floor_div(sight, post_spacing) + margin};
  if (patch != patch_) {
    patch_ = patch;
    heights_.clear();
    for_each_post([&](glm::ivec2 post) { heights_.push_back(static_cast<float>(post_height(world, post.x, post.y))); });
    build_mesh();
  }
  cast_shadows(eye);
}

void Ground::draw(scene::DrawList& list) const { list.add(mesh_, {}, {&ground_material()}); }

void Ground::build_mesh() {
  auto mesh = std::make_shared<scene::Mesh>();
  mesh->vertices.reserve(heights_.size());
  mesh->indices.reserve(6 * heights_.size());
  for_each_post([&](glm::ivec2 post) {
    const auto height = [&](int across, int down) { return heights_[index_of(post + glm::ivec2(across, down))]; };
    const Vec3 normal(height(-1, 0) - height(1, 0), 2 * post_spacing, height(0, -1) - height(0, 1));
    const Vec3 position(post.x * post_spacing, height(0, 0), post.y * post_spacing);
    mesh->vertices.push_back({position, glm::normalize(normal), scene::white});
  });
  from_far_to_near(patch_.reach, [&](int z) {
    from_far_to_near(static_cast<int>(std::sqrt(patch_.reach * patch_.reach - z * z)), [&](int x) {
      const std::uint32_t first = index_of(patch_.centre + glm::ivec2(x, z));
      const std::uint32_t last = first + patch_.side() + 1;
      mesh->indices.insert(mesh->indices.end(), {first, last - 1, last, first, last, first + 1});
    });
  });
  mesh_ = std::move(mesh);
}

// A post is hidden up to the line of sight that grazes the row before it. So posts are taken outwards from the eye.
void Ground::cast_shadows(Vec3 eye) {
  hidden_ = heights_;
  const Vec2 origin = Vec2(eye.x, eye.z) / static_cast<float>(post_spacing);
  const auto shade = [&](glm::ivec2 post, glm::ivec2 inwards) {
    const Vec2 away = glm::abs(Vec2(post) - origin);
    const float rows = std::max(away.x, away.y);
    if (rows <= 1) return;
    const glm::ivec2 straight = away.x > away.y ? glm::ivec2(inwards.x, 0) : glm::ivec2(0, inwards.y);
    const float before = glm::mix(hidden_[index_of(post + straight)], hidden_[index_of(post + inwards)],
                                  std::min(away.x, away.y) / rows);
    float& hidden = hidden_[index_of(post)];
    hidden = std::max(hidden, eye.y + (before - eye.y) * rows / (rows - 1));
  };
  for (int z = 0; z <= patch_.reach; ++z) {
    for (int x = 0; x <= patch_.reach; ++x) {
      shade(patch_.centre + glm::ivec2(-x, -z), {1, 1});
      shade(patch_.centre + glm::ivec2(x + 1, -z), {-1, 1});
      shade(patch_.centre + glm::ivec2(-x, z + 1), {1, -1});
      shade(patch_.centre + glm::ivec2(x + 1, z + 1), {-1, -1});
    }
  }
}

}  // namespace bat
