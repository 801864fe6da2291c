#include "bat/view/wings.h"

#include <span>

namespace bat {
namespace {

// A right wing from above, as reach and forwardness. The first point is the wrist, which all the rest fan out from.
using Plan = std::span<const Vec2>;
constexpr std::array<Vec2, 15> bat_wing{{{0.25f, 0.15f},
                                         {0.46f, 0.13f},
                                         {0.64f, 0.0f},
                                         {0.53f, -0.01f},
                                         {0.49f, -0.06f},
                                         {0.5f, -0.17f},
                                         {0.4f, -0.12f},
                                         {0.34f, -0.14f},
                                         {0.3f, -0.25f},
                                         {0.22f, -0.16f},
                                         {0.14f, -0.16f},
                                         {0.07f, -0.25f},
                                         {0, -0.2f},
                                         {0, 0.08f},
                                         {0.14f, 0.07f}}};
constexpr std::array<Vec2, 15> owl_wing{{{0.25f, 0.14f},
                                         {0.5f, 0.14f},
                                         {0.68f, 0.07f},
                                         {0.55f, 0.03f},
                                         {0.68f, -0.03f},
                                         {0.53f, -0.04f},
                                         {0.62f, -0.13f},
                                         {0.48f, -0.1f},
                                         {0.5f, -0.2f},
                                         {0.3f, -0.2f},
                                         {0.07f, -0.15f},
                                         {0.1f, -0.32f},
                                         {0, -0.35f},
                                         {0, 0.1f},
                                         {0.12f, 0.13f}}};

// Any triangle is this one, with two of its edges as the axes.
std::shared_ptr<const scene::Mesh> make_triangle() {
  auto triangle = std::make_shared<scene::Mesh>();
  triangle->add_polygon({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, scene::white);
  triangle->add_polygon({{0, 0, 0}, {0, 1, 0}, {1, 0, 0}}, scene::white);
  return triangle;
}

class Figure {
 public:
  // The nose is raised, as in slow flight, which also shows the wings to a camera behind.
  Figure(const Pose& pose, float size, scene::DrawList& list) : pose_(pose), size_(size), list_(list) {
    const Vec3 right = unit(glm::cross(pose.forward, Vec3(up)));
    const Vec3 bob = Vec3(up) * (-0.03f * size * pose.effort * std::sin(pose.beat));
    axes_ = scene::Transform{right, glm::cross(right, pose.forward), pose.forward, pose.at + bob}
                .turned(right, 0.38f)
                .turned(pose.forward, pose.bank)
                .scaled(size);
  }

  // From right, up and forward.
  Vec3 place(Vec3 point) const { return axes_.origin + axes_.x * point.x + axes_.y * point.y + axes_.z * point.z; }

  // The hand trails the arm through the stroke.
  Vec3 on_wing(Plan plan, std::size_t index, float side) const {
    const float arm = 0.16f + 0.62f * pose_.effort * std::sin(pose_.beat);
    const float hand = -0.12f + 0.95f * pose_.effort * std::sin(pose_.beat - 0.8f);
    const float inner = std::min(plan[index].x, plan[0].x);
    const Vec2 bent = scene::heading(arm) * inner + scene::heading(hand) * (plan[index].x - inner);
    return place({bent.x * side, bent.y, plan[index].y});
  }

  void rod(Vec3 from, float radius, Vec3 to, float end_radius, Colour colour) const {
    list_.add(scene::Limb{from, radius * size_, to, end_radius * size_, colour});
  }

  void wings(Plan plan, Colour skin, Colour edge) const {
    static const auto triangle = make_triangle();
    for (const float side : {-1.0f, 1.0f}) {
      const Vec3 wrist = on_wing(plan, 0, side);
      for (std::size_t i = 1; i + 1 < plan.size(); ++i) {
        const Vec3 first = on_wing(plan, i, side) - wrist;
        const Vec3 second = on_wing(plan, i + 1, side) - wrist;
        list_.add(triangle, {{first, second, unit(glm::cross(first, second)), wrist}, skin});
      }
    }
    for (const float side : {-1.0f, 1.0f}) {
      for (std::size_t i = 0; i < plan.size(); ++i)
        rod(on_wing(plan, i, side), 0.004f, on_wing(plan, (i + 1) % plan.size(), side), 0.004f, edge);
    }
  }

 private:
  Pose pose_;
  float size_;
  scene::DrawList& list_;
  scene::Transform axes_;
};

}  // namespace

void draw_bat(const Pose& pose, Colour glow, scene::DrawList& list) {
  constexpr Colour fur = rgb(0x120a1c);
  const Figure bat(pose, 0.95f, list);
  bat.wings(bat_wing, glm::mix(fur, glow, 0.16f), glow);
  for (const float side : {-1.0f, 1.0f}) {
    for (const std::size_t tip : {2, 5, 8})
      bat.rod(bat.on_wing(bat_wing, 0, side), 0.006f, bat.on_wing(bat_wing, tip, side), 0.002f, faded(glow, 0.7f));
  }
  // Drawn twice, the first time a little larger, for an outline.
  for (const float rim : {0.006f, 0.0f}) {
    const Colour colour = rim > 0 ? glow : fur;
    for (const float side : {-1.0f, 1.0f}) {
      bat.rod(bat.place({0.028f * side, 0.07f, 0.15f}), 0.022f + rim, bat.place({0.06f * side, 0.15f, 0.2f}),
              0.003f + rim, colour);
    }
    bat.rod(bat.place({0, 0.05f, 0.14f}), 0.046f + rim, bat.place({0, 0.03f, 0.19f}), 0.024f + rim, colour);
    bat.rod(bat.place({0, 0.04f, 0.04f}), 0.058f + rim, bat.place({0, 0.03f, -0.13f}), 0.032f + rim, colour);
  }
}

void draw_owl(const Pose& pose, const scene::Camera& camera, float light, float opacity, scene::DrawList& list) {
  const auto shade = [&](std::uint32_t hex) { return faded(glm::mix(night_sky, rgb(hex), light), opacity); };
  const Figure owl(pose, 2.9f, list);
  owl.wings(owl_wing, shade(0x3a3440), shade(0xcfd6e6));
  owl.rod(owl.place({0, -0.02f, 0.08f}), 0.085f, owl.place({0, -0.03f, -0.14f}), 0.05f, shade(0x57505c));
  const Vec3 head = owl.place({0, -0.03f, 0.2f});
  if (glm::dot(head - camera.eye, glm::cross(camera.right, camera.down)) < 0.5f) return;

  // The head is a flat mask that faces the camera, mirrored about its middle.
  const auto mark = [&](Vec2 from, float radius, Vec2 to, float end_radius, Colour colour) {
    for (const float side : {-1.0f, 1.0f}) {
      const auto place = [&](Vec2 at) { return head + camera.right * (side * at.x) + camera.down * at.y; };
      list.add(scene::Limb{place(from), radius, place(to), end_radius, colour});
    }
  };
  mark({0.12f, -0.1f}, 0.09f, {0.3f, -0.36f}, 0.005f, shade(0x3a3440));
  mark({0.06f, 0}, 0.21f, {0, 0.06f}, 0.2f, shade(0x3a3440));
  if (glm::dot(pose.forward, camera.eye - head) < 0) return;
  mark({0.11f, 0.01f}, 0.125f, {0.03f, 0.13f}, 0.07f, shade(0xb9b4bc));
  const float eye = std::max(0.055f, glm::distance(head, camera.eye) * 0.006f);
  mark({eye * 1.9f, 0}, eye * 1.35f, {eye * 1.9f, 0}, eye * 1.35f, faded(rgb(0x7a1408), 0.8f * opacity));
  mark({eye * 1.9f, 0}, eye, {eye * 1.9f, 0}, eye, faded(amber, opacity));
  mark({eye * 1.8f, 0}, 0.024f, {eye * 1.8f, 0}, 0.024f, faded(scene::black, opacity));
  mark({0.01f, 0.01f}, 0.02f, {0.24f, -0.14f}, 0.045f, shade(0x221e28));
  mark({0, 0.05f}, 0.032f, {0, 0.19f}, 0.003f, shade(0x221e28));
}

}  // namespace bat
