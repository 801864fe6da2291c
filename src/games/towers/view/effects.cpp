#include "towers/view/effects.h"

#include <fmt/core.h>

namespace towers {
namespace {

using Kind = Event::Kind;
using scene::faded;

constexpr std::size_t most_marks = 300;

std::size_t corner_number(Point centre) { return centre.y / units_per_cell * (side + 1) + centre.x / units_per_cell; }

int lifetime_of(const Event& event) {
  if (event.kind != Kind::shot) return event.kind == Kind::killed ? 16 : 20;
  return event.tower == TowerKind::gun || event.tower == TowerKind::flak ? 4 : 10;
}

void ring(Vec2 centre, float radius, Colour colour, float wash, scene::DrawList& list) {
  list.add(scene::box(Rect::around(centre, Vec2(2 * radius)), radius, faded(colour, wash), colour, 1));
}

void draw_ring(const Event& event, float progress, scene::DrawList& list) {
  const Vec2 at = from_units(event.at);
  const float spread = std::sqrt(progress);
  const float fade = 1 - progress;
  if (event.kind == Kind::killed)
    return ring(at, (event.creep == CreepKind::boss ? 22 : 8) * spread, faded(colour_of(event.creep), fade), 0, list);
  if (event.kind == Kind::leaked) return ring(at, 30 * spread, faded(palette::bad, fade), 0.4f, list);
  if (event.kind != Kind::shot)
    return ring(at, 10 + 10 * spread, faded(event.kind == Kind::built ? palette::chalk : palette::gold, fade), 0, list);
  const Colour colour = faded(colour_of(event.tower), fade);
  if (event.tower == TowerKind::frost) ring(at, from_units(event.amount) * spread, faded(colour, 0.6f), 0.12f, list);
  if (event.tower == TowerKind::mortar)
    ring(from_units(event.target), from_units(splash_radius) * spread, colour, 0.35f, list);
}

void draw_tracer(const Event& shot, float progress, scene::DrawList& list) {
  const Vec2 from = from_units(shot.at);
  const Vec2 to = from_units(shot.target);
  const bool beam = shot.tower == TowerKind::rail || shot.tower == TowerKind::mortar;
  const Colour colour = faded(colour_of(shot.tower), beam ? 1 - progress : 1);
  list.add(scene::Stroke{.from = {glm::mix(from, to, beam ? 0.1f : 0.15f + 0.65f * progress), 0},
                         .width = shot.tower == TowerKind::rail ? 2.2f * (1 - progress) : 1,
                         .to = {beam ? to : glm::mix(from, to, 0.35f + 0.65f * progress), 0},
                         .colour = faded(colour, 0.25f),
                         .end_colour = colour});
}

}  // namespace

void Effects::react(const Events& events) {
  marks_.grow_older();
  for (const Event& event : events) {
    if (event.at != Point{} && marks_.size() < most_marks) marks_.add(event, lifetime_of(event));
    if (event.kind != Kind::shot || event.target == event.at || event.tower == TowerKind::frost) continue;
    aims_[corner_number(event.at)] = glm::normalize(from_units(event.target) - from_units(event.at));
  }
}

Vec2 Effects::aim_of(const Tower& tower) const {
  const Vec2 aim = aims_[corner_number(tower.centre())];
  return aim == Vec2(0) || tower.kind == TowerKind::booster ? Vec2(0, -1) : aim;
}

void Effects::draw(const play::Frame& frame, scene::DrawList& list) const {
  for (const auto& mark : marks_) {
    if (!frame.reduced_motion) draw_ring(mark, mark.progress(frame.blend), list);
  }
  for (const auto& mark : marks_) {
    if (mark.kind == Kind::shot && mark.tower != TowerKind::frost) draw_tracer(mark, mark.progress(frame.blend), list);
  }
  for (const auto& mark : marks_) {
    const bool pays = mark.kind == Kind::sold || (mark.kind == Kind::killed && mark.creep != CreepKind::swarm);
    if (!pays || frame.showing != play::Showing::everything) continue;
    const Vec2 at = from_units(mark.at) - Vec2(0, frame.reduced_motion ? 6 : 4 + 8 * mark.progress(frame.blend));
    list.add(scene::Label{fmt::format("+{}", mark.amount),
                          {at, 0},
                          5.5f,
                          faded(palette::gold, std::min(2 - 2 * mark.progress(frame.blend), 1.0f))});
  }
}

}  // namespace towers
