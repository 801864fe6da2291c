#include "towers/view/blueprint.h"

#include <glm/mat2x2.hpp>

namespace towers {
namespace {

using scene::faded;
using scene::rgb;
using scene::Shape;

void line(Vec2 from, Vec2 to, float width, Colour colour, scene::DrawList& list, float roundness = 1) {
  list.add(scene::Stroke{{from, 0}, width, {to, 0}, roundness, colour});
}

float radius_of(CreepKind kind) {
  return std::array{3.7f, 3.4f, 2.1f, 4.0f, 4.6f, 4.4f, 7.0f}[static_cast<std::size_t>(kind)];
}

void draw_gate(Point cell, scene::DrawList& list) {
  const Vec2 at = centre_of(cell);
  for (const float back : {-3.5f, 1.0f}) {
    for (const float wing : {-4.0f, 4.0f})
      line(at + Vec2(back - 1, wing), at + Vec2(back + 3, 0), 1.5f, palette::good, list);
  }
}

}  // namespace

Colour colour_of(TowerKind kind) {
  return std::array{palette::chalk, rgb(0xffa23e), rgb(0x6fe9ff), rgb(0xff7ad9), rgb(0x9dff5e), palette::gold}
      [static_cast<std::size_t>(kind)];
}

Colour colour_of(CreepKind kind) {
  return std::array{rgb(0xff5f56), rgb(0xffe94a), rgb(0xffb08a), rgb(0xc9d2dc),
                    rgb(0xd99bff), rgb(0x4dffa6), rgb(0xff3d7f)}[static_cast<std::size_t>(kind)];
}

void draw_ground(const State& state, scene::DrawList& list) {
  for (int i = 1; i < side; ++i) {
    const float at = static_cast<float>(i) * cell_size;
    const Colour colour = faded(palette::pale, i % 5 == 0 ? 0.3f : 0.14f);
    line({at, 0}, {at, field_rect.height}, 0.45f, colour, list, 0);
    line({0, at}, {field_rect.width, at}, 0.45f, colour, list, 0);
  }
  const std::array corners{Vec2(0), Vec2(field_rect.width, 0), field_rect.size(), Vec2(0, field_rect.height)};
  for (std::size_t i = 0; i < corners.size(); ++i) line(corners[i], corners[(i + 1) % 4], 1.4f, palette::chalk, list);
  if (!state.sandbox) {
    for (const Point gate : state.layout().entrances) draw_gate(gate, list);
    // Rocks are hatched, as solid ground is on a drawing.
    for (const Point rock : state.layout().rocks) {
      const Vec2 corner = centre_of(rock) - cell_size / 2;
      for (int stripe = 1; stripe < 8; ++stripe) {
        const float reach = static_cast<float>(stripe) * 5;
        const Vec2 end(std::min(reach, 20.0f), std::max(reach - 20, 0.0f));
        line(corner + end, corner + Vec2(end.y, end.x), 1, palette::pale, list);
      }
    }
    for (const Point rock : state.layout().rocks) {
      list.add(scene::box(Rect::around(centre_of(rock) + cell_size / 2, Vec2(20)), 0, faded(palette::pale, 0.15f),
                          palette::pale, 1));
    }
  }
  list.add(scene::box(Rect::around(centre_of(state.exit()), Vec2(11)), 6, palette::paper, palette::gold, 1.5f));
  list.add(scene::disc({centre_of(state.exit()), 0}, 2, palette::gold));
}

void draw_route(const std::vector<Point>& route, Colour colour, float width, float seconds, scene::DrawList& list) {
  const float start = glm::fract(seconds * 1.5f);
  for (std::size_t i = 1; i < route.size(); ++i) {
    const Vec2 from = centre_of(route[i - 1]);
    const Vec2 to = centre_of(route[i]);
    line(glm::mix(from, to, start), glm::mix(from, to, std::min(start + 0.45f, 1.0f)), width, colour, list, 0);
    if (start > 0.55f) line(from, glm::mix(from, to, start - 0.55f), width, colour, list, 0);
  }
}

void draw_range(Vec2 centre, int range, Colour colour, scene::DrawList& list) {
  list.add(scene::box(Rect::around(centre, Vec2(2 * from_units(range))), 1000, faded(colour, 0.09f),
                      faded(colour, 0.8f), 0.8f));
}

void draw_tower_base(const TowerPose& pose, scene::DrawList& list) {
  const Colour colour = faded(colour_of(pose.kind), pose.opacity);
  const Colour fill = faded(
      glm::mix(rgb(0x123c85), colour_of(pose.kind), 0.06f + 0.05f * static_cast<float>(pose.level)), pose.opacity);
  const bool plain = pose.kind == TowerKind::gun;
  list.add(scene::box(Rect::around(pose.at, Vec2(19 * pose.scale)), 2.5f * pose.scale, fill,
                      faded(colour, plain ? 0.6f : 1), pose.scale));
  if (pose.kind == TowerKind::mortar || pose.kind == TowerKind::booster) {
    Shape ring = scene::box(Rect::around(pose.at, Vec2(10 * pose.scale)), pose.kind == TowerKind::mortar ? 9 : 0,
                            scene::clear, colour, 1.6f * pose.scale);
    ring.angle = scene::full_turn / 8;
    list.add(ring);
  }
  for (int pip = 0; pip < pose.level; ++pip) {
    list.add(scene::disc({pose.at + Vec2(static_cast<float>(pip) * 3 - 6.4f, 6.8f) * pose.scale, 0}, 1.15f * pose.scale,
                         faded(palette::gold, pose.opacity)));
  }
}

void draw_tower_top(const TowerPose& pose, scene::DrawList& list) {
  const Colour colour = faded(colour_of(pose.kind), pose.opacity);
  // Along the aim, and to its right.
  const auto stroke = [&](Vec2 from, Vec2 to, float width) {
    const glm::mat<2, 2, float> turn(pose.aim * pose.scale, Vec2(-pose.aim.y, pose.aim.x) * pose.scale);
    line(pose.at + turn * from, pose.at + turn * to, width * pose.scale, colour, list);
  };
  switch (pose.kind) {
    case TowerKind::gun: stroke({0, 0}, {0, 0}, 5.2f); return stroke({0, 0}, {6.2f, 0}, 1.7f);
    case TowerKind::mortar: return stroke({0.5f, 0}, {5.5f, 0}, 3.8f);
    case TowerKind::rail:
      stroke({-4.5f, -3.2f}, {-4.5f, 3.2f}, 2.4f);
      stroke({-4, -1.5f}, {8.5f, -1.1f}, 1.1f);
      return stroke({-4, 1.5f}, {8.5f, 1.1f}, 1.1f);
    case TowerKind::flak:
      for (const float spread : {-4.6f, 0.0f, 4.6f}) stroke({-3.5f, 0}, {spread == 0 ? 7 : 4.8f, spread}, 1.6f);
      return;
    case TowerKind::frost:
      for (const float sixth : {0.0f, 1.0f, 2.0f}) {
        const Vec2 arm = scene::heading(sixth * scene::full_turn / 6) * 6.0f;
        stroke(-arm, arm, 1.4f);
      }
      return;
    case TowerKind::booster: stroke({-2.4f, 0}, {2.4f, 0}, 1.4f); return stroke({0, -2.4f}, {0, 2.4f}, 1.4f);
  }
}

void draw_creep(CreepKind kind, Vec2 at, Vec2 facing, bool chilled, scene::DrawList& list) {
  const float radius = radius_of(kind);
  const float angle = std::atan2(facing.y, facing.x);
  const Vec2 beside(-facing.y, facing.x);
  const auto part = [&](Vec2 offset, Vec2 proportions, float roundness, float turn = 0) {
    list.add(Shape{.centre = {at + (facing * offset.x + beside * offset.y) * radius, 0},
                   .angle = angle + turn,
                   .half_size = proportions * radius,
                   .radius = roundness * radius,
                   .outline_width = chilled ? 1.1f : 0.5f,
                   .fill = colour_of(kind),
                   .outline = chilled ? colour_of(TowerKind::frost) : palette::paper});
  };
  switch (kind) {
    case CreepKind::plain:
    case CreepKind::swarm: return part({0, 0}, {1, 1}, 1);
    case CreepKind::fast: return part({0, 0}, {1.45f, 0.6f}, 1);
    case CreepKind::armoured: part({0, 0}, {1, 1}, 0.1f); return part({0, 0}, {0.5f, 0.5f}, 0);
    case CreepKind::flying:
      part({-0.1f, 0.5f}, {1, 0.36f}, 1, -0.75f);
      return part({-0.1f, -0.5f}, {1, 0.36f}, 1, 0.75f);
    case CreepKind::splitting:
      for (const Vec2 lobe : {Vec2(0.5f, 0), Vec2(-0.3f, 0.47f), Vec2(-0.3f, -0.47f)}) part(lobe, Vec2(0.58f), 1);
      return;
    case CreepKind::boss: part({0, 0}, Vec2(0.85f), 0.1f, scene::full_turn / 8); return part({0, 0}, Vec2(0.85f), 0.1f);
  }
}

void draw_health(CreepKind kind, Vec2 at, float share, scene::DrawList& list) {
  const float radius = radius_of(kind);
  const Rect bar{at.x - radius, at.y - radius - 2.4f, 2 * radius, 1.3f};
  list.add(scene::box(bar, 0, palette::paper));
  list.add(scene::box({bar.x, bar.y, bar.width * share, bar.height}, 0, glm::mix(palette::gold, palette::good, share)));
}

}  // namespace towers
