#include "snake/view/pen.h"

namespace snake {
namespace {

// How far a step may go sideways for each unit that it goes ahead.
constexpr float widest_swerve = 0.3f;

// `extra` is the shape's own place, so that the pattern belongs to the page.
constexpr scene::Material squared_paper{R"(
vec4 material(Surface s) {
  vec2 at = s.local.xy + s.extra.xy;
  vec2 to_line = 0.5 - abs(fract(at) - 0.5);
  float line = coverage(min(to_line.x, to_line.y) - 0.012, s.pixel);
  vec2 speck = fract(floor(gl_FragCoord.xy * 0.7) * vec2(0.1031, 0.0973));
  float grain = fract(dot(speck, speck.yx + 33.33) * (speck.x + speck.y) * 17.0);
  float worn = dot(s.local.xy, s.local.xy) * s.extra.z;
  return vec4(mix(s.colour.rgb, vec3(0.55, 0.72, 0.86), line * 0.5) - grain * 0.03 - worn * vec3(0.1, 0.13, 0.2), 1.0);
})"};

constexpr scene::Material hatching{R"(
vec4 material(Surface s) {
  vec2 at = s.local.xy + s.extra.xy;
  float along = at.x - at.y;
  float across = (at.x + at.y) * 4.6 + s.extra.z * 0.37 + abs(fract(along * 0.9 + s.extra.z * 0.29) - 0.5) * 0.7;
  float pressure = 0.7 + 0.3 * fract(floor(across) * 0.618 + s.extra.z * 0.41);
  float stroke = 1.0 - smoothstep(0.1, 0.42, abs(fract(across) - 0.5));
  vec2 speck = fract(floor(at * 34.0) * vec2(0.1031, 0.0973));
  float tooth = 0.72 + 0.28 * fract(dot(speck, speck.yx + 33.33) * (speck.x + speck.y) * 17.0);
  return vec4(s.colour.rgb, s.colour.a * (0.38 + 0.62 * stroke * pressure) * tooth);
})"};

}  // namespace

void Pen::line(Vec2 from, Vec2 to) {
  const Vec2 along = from == to ? Vec2(0) : glm::normalize(to - from);
  const auto stroke_to = [&](Vec2 next) {
    list_.add(scene::Stroke{
        .from = {from, 0}, .width = width_ * random_.uniform(0.85f, 1.15f), .to = {next, 0}, .colour = colour_});
    from = next;
  };
  while (glm::distance(from, to) > stride_) {
    // It heads for the end by way of the straight line, so that even a long one never strays far.
    const float left = glm::dot(to - from, along);
    const Vec2 ahead = glm::normalize(to - along * std::max(left - 4 * stride_, 0.0f) - from);
    const float swerve = random_.uniform(-widest_swerve, widest_swerve);
    stroke_to(from + glm::normalize(ahead + Vec2(-ahead.y, ahead.x) * swerve) * stride_);
  }
  stroke_to(to);
}

void Pen::path(std::span<const Vec2> points, Vec2 origin, float scale) {
  for (std::size_t i = 1; i < points.size(); ++i) line(origin + points[i - 1] * scale, origin + points[i] * scale);
}

void Pen::frame(const scene::Rect& rect) {
  path(std::array{rect.corner(), Vec2(rect.right(), rect.y), rect.corner() + rect.size(), Vec2(rect.x, rect.bottom()),
                  rect.corner()});
}

// It goes a little more than once round, as a hand does.
void Pen::ring(Vec2 centre, float radius) {
  constexpr int sides = 12;
  std::array<Vec2, sides + 2> points{};
  float angle = random_.uniform(0, scene::full_turn);
  for (Vec2& point : points) point = scene::heading(angle += scene::full_turn / sides) * random_.uniform(0.95f, 1.05f);
  path(points, centre, radius);
}

void Pen::rays(Vec2 centre, float from_radius, float to_radius, int count) {
  for (int ray = 0; ray < count; ++ray) {
    const Vec2 way = scene::heading((static_cast<float>(ray) + random_.uniform(0.3f, 0.6f)) * scene::full_turn /
                                    static_cast<float>(count));
    line(centre + way * from_radius, centre + way * to_radius);
  }
}

void draw_paper(const scene::Camera& camera, scene::DrawList& list) {
  scene::Shape sheet = scene::box(camera.visible().inset(-1), 0, ink::paper);
  sheet.extra = {Vec2(sheet.centre), 0.5f / glm::dot(sheet.half_size, sheet.half_size)};
  list.begin({camera, ink::paper});
  list.add(sheet, {&squared_paper});
}

void shade(const scene::Rect& rect, float corner_radius, scene::Colour colour, int leaf, scene::DrawList& list) {
  scene::Shape patch = scene::box(rect, corner_radius, colour);
  patch.extra = {rect.centre(), leaf % 16};
  list.add(patch, {&hatching});
}

}  // namespace snake
