#include "curveball/view/court.h"

#include <cmath>

#include "core/random.h"
#include "curveball/rules/field.h"

namespace curveball {
namespace {

using scene::Colour;
using scene::rgb;
using scene::Vec2;
using scene::Vec3;

constexpr std::array ring_colours{rgb(0x00ff66), rgb(0x00ea5e), rgb(0x00d555), rgb(0x00bf4d), rgb(0x00aa44),
                                  rgb(0x00953c), rgb(0x008033), rgb(0x006a2b), rgb(0x005522)};
constexpr auto ring_spacing = static_cast<float>(field_depth / (ring_colours.size() - 1));
constexpr std::array corners{Vec2(field_left, field_top), Vec2(field_right, field_top), Vec2(field_right, field_bottom),
                             Vec2(field_left, field_bottom)};
constexpr Colour depth_ring_colour = rgb(0x77fffc);
constexpr Colour live_ball_colour = rgb(0x3fff11);
constexpr Colour dead_ball_colour = rgb(0xff0000);
constexpr float idle_pad_opacity = 0.35f;

// `extra` is the struck zone (0 the centre, then the quarters in reading order), its opacity, and that of the others.
constexpr scene::Material paddle_material{R"(
vec4 material(Surface s) {
  vec2 at = s.local.xy;
  float centre = rounded_box(at, vec2(6.0, 4.0), 1.2);
  vec2 in_quarter = abs(at) - vec2(14.1, 9.1);
  float outer_corner = in_quarter.x > 0.0 && in_quarter.y > 0.0 ? 3.2 : 0.0;
  float quarter = max(rounded_box(in_quarter, vec2(13.9, 8.9) - 0.12, outer_corner), 0.9 - centre);
  float zone = centre < 0.45 ? 0.0 : 1.0 + step(0.0, at.x) + 2.0 * step(0.0, at.y);
  bool struck = abs(zone - s.extra.x) < 0.5;
  float redness = struck && zone == 0.0 ? (s.extra.y - 0.35) / 0.65 : 0.0;
  vec4 pad = vec4(1.0, vec2(1.0 - redness), 1.0) * (struck ? s.extra.y : s.extra.z);
  vec4 mixed = mix(vec4(s.colour.rgb, 1.0) * s.colour.a, pad, coverage(min(centre, quarter), s.pixel));
  return vec4(mixed.rgb / mixed.a, mixed.a);
})"};

constexpr scene::Material ball_material{R"(
vec4 material(Surface s) {
  float facing = dot(s.local, normalize(vec3(0.4, -0.4, -0.83)));
  float highlight = 1.0 - smoothstep(0.0, 1.0, sqrt(max(1.0 - facing, 0.0)) * 1.45);
  return vec4(mix(s.colour.rgb * mix(0.62, 1.0, smoothstep(-0.5, 0.5, facing)), vec3(1.0), highlight), s.colour.a);
})"};

// Four sides that meet without overlapping, so that a see-through outline has even corners.
void draw_outline(float z, Colour colour, scene::DrawList& list, float width = 1) {
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 from = corners[i];
    const Vec2 to = corners[(i + 1) % corners.size()];
    const Vec2 shift = glm::normalize(to - from) * width / 2.0f;
    list.add(scene::Stroke{{from + shift, z}, width, {to + shift, z}, 0, colour});
  }
}

}  // namespace

void draw_tunnel(scene::DrawList& list) {
  for (std::size_t ring = ring_colours.size(); ring-- > 0;) {
    const float z = static_cast<float>(ring) * ring_spacing;
    if (ring + 1 < ring_colours.size()) {
      for (const Vec2 corner : corners) {
        list.add(
            scene::Stroke{{corner, z}, 1, {corner, z + ring_spacing}, 1, ring_colours[ring], ring_colours[ring + 1]});
      }
    }
    draw_outline(z, ring_colours[ring], list);
  }
}

void draw_depth_ring(float ball_z, scene::DrawList& list) {
  const float z = std::max(ball_z, 0.0f);
  draw_outline(z, scene::faded(depth_ring_colour, 1 - z / 100), list, 1.3f);
}

void draw_paddle(Vec3 centre, Colour colour, const std::optional<Flash>& flash, float extra_age,
                 scene::DrawList& list) {
  const float strength =
      flash ? std::clamp(1 - (static_cast<float>(flash->age) + extra_age) / flash_frames, 0.0f, 1.0f) : 0;
  list.add(
      scene::Shape{.centre = centre,
                   .half_size = {paddle_half_width, paddle_half_height},
                   .radius = 5,
                   .fill = scene::faded(colour, 0.5f),
                   .extra = {flash ? static_cast<float>(flash->zone) : -1, glm::mix(idle_pad_opacity, 1.0f, strength),
                             glm::mix(idle_pad_opacity, 0.75f, strength)}},
      {&paddle_material});
}

void draw_ball(Vec3 centre, bool dead, scene::DrawList& list) {
  list.add(scene::Sphere{centre, ball_radius, dead ? dead_ball_colour : live_ball_colour}, {&ball_material});
}

void draw_trail(std::span<const Vec3> path, float newest_age, scene::DrawList& list) {
  constexpr int puffs_per_frame = 4;
  float age = 0;
  for (std::size_t i = 0; i + 1 < path.size(); ++i) {
    const float gap = i == 0 ? newest_age : 1;
    if (path[i] != path[i + 1]) {
      for (int puff = 1; puff <= puffs_per_frame; ++puff) {
        const float along = static_cast<float>(puff) / puffs_per_frame;
        const float life = std::max(1 - (age + gap * along) / trail_frames, 0.0f);
        scene::Shape shape =
            scene::disc(glm::mix(path[i], path[i + 1], along), static_cast<float>(ball_radius) * (0.3f + 0.55f * life),
                        scene::faded(live_ball_colour, 0.085f * life * gap));
        shape.blur = 2.5f;
        list.add(shape, {.additive = true});
      }
    }
    age += gap;
  }
}

void draw_escape(float age, bool reduced_motion, scene::DrawList& list) {
  constexpr float cruise_frames = 70;
  const float speeding = std::min(age, cruise_frames);
  const float flown = reduced_motion ? 200 : speeding * speeding / cruise_frames + (age - speeding) * 2;
  for (std::size_t ring = 0; ring < ring_colours.size(); ++ring) {
    const float z = static_cast<float>(ring) * ring_spacing - flown;
    if (z > -40) draw_outline(z, scene::faded(ring_colours[ring], std::min(1 + z / 40, 1.0f)), list);
  }

  constexpr float sky_depth = 260;
  core::Random random(15);
  for (int star = 0; star < 260; ++star) {
    const float bearing = random.uniform(0, scene::full_turn);
    const Vec2 at = Vec2(centre_x, centre_y) + scene::heading(bearing) * random.uniform(150, 900);
    const float z = sky_depth - std::fmod(random.uniform(0, sky_depth) + flown, sky_depth);
    const Colour tint = glm::mix(ring_colours[0], depth_ring_colour, random.uniform(0, 1.3f));
    const Colour colour = scene::faded(glm::min(tint, 1.0f), std::min(age / 30, 1.0f) * (1 - z / sky_depth));
    list.add(scene::Stroke{
        {at, z}, 3, {at, z + (reduced_motion ? 0 : speeding / 7)}, 1, colour, scene::faded(colour, 0.1f)});
  }
}

}  // namespace curveball
