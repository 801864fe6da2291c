#include "bat/view/effects.h"

#include <fmt/core.h>

namespace bat {
namespace {

using Kind = Event::Kind;

constexpr int lifetime = 45;

bool hurts(const Event& event) { return event.kind == Kind::crashed || event.kind == Kind::owl_struck; }
Colour colour_of(const Event& event) { return event.kind == Kind::caught ? colour_of(event.prey) : alarm; }

void draw_rings(const Bat& bat, float progress, scene::DrawList& list) {
  for (const float lag : {0.0f, 0.07f, 0.14f}) {
    const float own = progress * 1.6f - lag;
    if (own < 0 || own > 1) continue;
    scene::Shape ring = scene::disc(Vec3(bat.at + bat.forward() * (0.4 + 9.0 * own)), 0.1f + 6 * own, scene::clear);
    ring.outline = faded(echo, 0.55f * (1 - own) * (1 - own));
    ring.outline_width = 0.015f + 0.07f * own;
    list.add(ring);
  }
}

void draw_sparks(Vec3 at, Colour colour, int serial, float progress, const scene::Camera& camera,
                 scene::DrawList& list) {
  core::Random random(serial);
  for (int spark = 0; spark < 8; ++spark) {
    const Vec2 way = scene::heading(random.uniform(0, scene::full_turn));
    const Vec2 offset = way * (random.uniform(0.3f, 0.9f) * std::sqrt(progress));
    list.add(scene::disc(at + camera.right * offset.x + camera.down * offset.y, 0.014f * (1 - progress), colour));
  }
}

}  // namespace

void Effects::react(const Events& events) {
  recent_.grow_older();
  for (Tally* tally : {&won_, &lost_}) {
    if (--tally->ticks_left <= 0) *tally = {};
  }
  for (const Event& event : events) {
    recent_.add({event, serial_ = (serial_ + 1) % 1000}, lifetime);
    Tally& tally = hurts(event) ? lost_ : won_;
    if (event.amount != 0) tally = {tally.amount + event.amount, lifetime, colour_of(event)};
  }
}

void Effects::draw(const Bat& bat, const scene::Camera& camera, const play::Frame& frame, scene::DrawList& list) const {
  for (const auto& each : recent_) {
    const float progress = each.progress(frame.blend);
    if (each.event.kind == Kind::chirped && !frame.reduced_motion) draw_rings(bat, progress, list);
    if (each.event.kind == Kind::caught || hurts(each.event))
      draw_sparks(Vec3(bat.at + bat.forward() * 0.3), colour_of(each.event), each.serial, progress, camera, list);
  }
}

void Effects::draw_numbers(Vec2 bat, scene::DrawList& list) const {
  const auto write = [&](const Tally& tally, char sign, Vec2 way) {
    if (tally.amount == 0) return;
    const float progress = 1 - static_cast<float>(tally.ticks_left) / lifetime;
    list.write(fmt::format("{}{}", sign, tally.amount), bat + way * (48 + 26 * progress), tally.amount >= 100 ? 12 : 9,
               faded(tally.colour, 1 - progress * progress));
  };
  write(won_, '+', {0.55f, -1.15f});
  write(lost_, '-', {-0.55f, -1.15f});
}

float Effects::pain() const {
  float most = 0;
  for (const auto& each : recent_) {
    if (hurts(each.event)) most = std::max(most, 1 - each.progress(0));
  }
  return most;
}

}  // namespace bat
