#include "gems/view/jewels.h"

#include <glm/trigonometric.hpp>

namespace gems {
namespace {

using scene::rgb;
using scene::Vec3;
using scene::Vec4;

// A vertex's colour says how far it is from each edge of its facet, and its opacity how far from the silhouette.
// Facets fade to one shared colour over their last pixel, which draws the cut and smooths it without multisampling.
// `extra` is the gem's colour and its glow.
constexpr scene::Material faceted{R"(
vec4 material(Surface s) {
  vec3 body = s.extra.rgb;
  float facing = dot(s.normal, TOWARDS_LIGHT);
  // Light that enters on one side comes out by the facets opposite.
  float inner = clamp(0.45 - 1.5 * dot(s.local.xy, TOWARDS_LIGHT.xy) + 1.1 * s.normal.x * s.normal.y, 0.0, 1.0);
  vec3 colour = body * body * 0.3 + body * (0.62 * smoothstep(0.15, 1.0, facing) + 0.42 * inner * inner);
  float mirror = max(dot(s.normal, normalize(TOWARDS_LIGHT + vec3(s.local.xy * -0.9, -0.55))), 0.0);
  mirror *= mirror;
  mirror *= mirror;
  mirror *= mirror;
  mirror *= mirror;
  colour += mirror * mirror * 0.72;
  vec4 pixels = s.colour / max(fwidth(s.colour), 1e-4);
  float cut = 1.0 - clamp(min(pixels.r, min(pixels.g, pixels.b)) - 0.15, 0.0, 1.0);
  return vec4(mix(mix(colour, body * 0.75 + 0.22, cut), vec3(1.0), s.extra.a), min(pixels.a, 1.0));
})"};

constexpr scene::Material gleam{R"(
vec4 material(Surface s) {
  vec2 at = abs(s.local.xy) / s.extra.x;
  float fall = max(1.0 - length(at), 0.0);
  float light = fall * fall * (1.0 / (1.0 + 260.0 * at.x * at.y) + 0.5 * fall * fall);
  return vec4(s.colour.rgb + light * 0.4, s.colour.a * min(light * 1.5, 1.0));
})"};

std::vector<Vec2> regular(int corners, float radius, float first_turn, float alternate_radius = 0) {
  std::vector<Vec2> points;
  for (int i = 0; i < corners; ++i) {
    const float reach = i % 2 == 1 && alternate_radius > 0 ? alternate_radius : radius;
    points.push_back(
        scene::heading((first_turn + static_cast<float>(i) / static_cast<float>(corners)) * scene::full_turn) * reach);
  }
  return points;
}

struct Cut {
  scene::Colour colour;
  std::vector<Vec2> outline;  // Clockwise.
};

// The star comes first, because its kind is -1.
const Cut& cut_of(int kind) {
  static const std::array<Cut, kind_count + 1> cuts{{
      {scene::white, regular(10, 0.5f, 0.75f, 0.25f)},
      {rgb(0xff2740),
       {{-.27, -.36}, {.27, -.36}, {.36, -.27}, {.36, .27}, {.27, .36}, {-.27, .36}, {-.36, .27}, {-.36, -.27}}},
      {rgb(0xff8a1c), {{-.25, -.31}, {.25, -.31}, {.46, 0}, {.25, .31}, {-.25, .31}, {-.46, 0}}},
      {rgb(0xffe224), {{0, -.46}, {.19, -.23}, {.36, 0}, {.19, .23}, {0, .46}, {-.19, .23}, {-.36, 0}, {-.19, -.23}}},
      {rgb(0x22dd66),
       {{0, -.46},
        {.17, -.21},
        {.31, .04},
        {.31, .23},
        {.14, .41},
        {-.14, .41},
        {-.31, .23},
        {-.31, .04},
        {-.17, -.21}}},
      {rgb(0x2f9bff),
       {{-.25, -.33}, {0, -.33}, {.25, -.33}, {.44, -.1}, {.22, .17}, {0, .43}, {-.22, .17}, {-.44, -.1}}},
      {rgb(0xd445ff), {{0, -.43}, {.225, -.04}, {.45, .35}, {0, .35}, {-.45, .35}, {-.225, -.04}}},
      {rgb(0xdce8f5), regular(12, 0.4f, 1.0f / 24)},
  }};
  return cuts[kind + 1];
}

// A flat table, a crown of triangles sloping down from it, and a thin rim that fades out.
std::shared_ptr<const scene::Mesh> cut_mesh(const std::vector<Vec2>& outline) {
  constexpr float table_size = 0.52f;
  constexpr float table_height = -0.15f;
  auto mesh = std::make_shared<scene::Mesh>();
  const auto add_facet = [&mesh](std::initializer_list<Vec3> corners, std::initializer_list<Vec4> distances) {
    mesh->add_polygon(corners, {});
    auto vertex = mesh->vertices.end() - static_cast<std::ptrdiff_t>(corners.size());
    for (const Vec4& distance : distances) (vertex++)->colour = distance;
  };
  Vec2 middle(0);
  for (const Vec2 point : outline) middle += point / static_cast<float>(outline.size());
  const auto girdle = [&](std::size_t i, float scale = 1) {
    return Vec3(glm::mix(middle, outline[i % outline.size()], scale), 0);
  };
  const auto table = [&](std::size_t i) {
    return (girdle(i, table_size) + girdle(i + 1, table_size)) / 2.0f + Vec3(0, 0, table_height);
  };
  const std::initializer_list<Vec4> triangle{{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}};
  const Vec4 on_edge(0, 0, 0, 1);
  for (std::size_t i = 0; i < outline.size(); ++i) {
    add_facet({girdle(i + 1), girdle(i), table(i)}, triangle);
    add_facet({girdle(i + 1), table(i), table(i + 1)}, triangle);
    add_facet({table(i + 1), table(i), {middle, table_height}}, {on_edge, on_edge, Vec4(1)});
    add_facet({girdle(i + 1, 1.05f), girdle(i, 1.05f), girdle(i), girdle(i + 1)}, {Vec4(0), Vec4(0), on_edge, on_edge});
  }
  return mesh;
}

const std::shared_ptr<const scene::Mesh>& mesh_of(int kind) {
  static std::array<std::shared_ptr<const scene::Mesh>, kind_count + 1> meshes;
  if (!meshes[kind + 1]) meshes[kind + 1] = cut_mesh(cut_of(kind).outline);
  return meshes[kind + 1];
}

scene::Colour rainbow(float phase) { return {0.68f + 0.32f * glm::cos(phase + Vec3(0, 2.1f, 4.2f)), 1}; }

void draw_underlay(const Pose& pose, float seconds, scene::DrawList& list) {
  const bool special = pose.gem.power != Power::none;
  const float pulse = 0.75f + 0.2f * std::sin(seconds * 5);
  scene::Shape shape =
      special ? scene::disc({pose.at, 0}, 0.46f * pose.size.x,
                            scene::faded(glm::mix(colour_of(pose.gem.kind), scene::white, 0.3f), pulse))
              : scene::disc({pose.at + Vec2(0.03f, 0.08f), 0}, 0.34f * pose.size.x, scene::faded(scene::black, 0.55f));
  shape.blur = special ? 0.16f : 0.11f;
  list.add(shape);
}

// A line gem carries arrows along its line, and a bomb a burst.
void draw_mark(const Pose& pose, float seconds, scene::DrawList& list) {
  const float scale = pose.size.x;
  const auto stroke = [&](Vec2 from, Vec2 to) {
    for (const bool halo : {true, false}) {
      list.add(scene::Stroke{.from = {pose.at + from * scale, 0},
                             .width = (halo ? 0.1f : 0.055f) * scale,
                             .to = {pose.at + to * scale, 0},
                             .colour = halo ? scene::faded(scene::black, 0.35f) : scene::white});
    }
  };
  if (pose.gem.power == Power::bomb) {
    for (int spike = 0; spike < 8; ++spike) {
      const Vec2 way = scene::heading(static_cast<float>(spike) * scene::full_turn / 8 + seconds * 0.8f);
      stroke(way * 0.13f, way * (spike % 2 == 0 ? 0.3f : 0.22f));
    }
  } else if (pose.gem.power == Power::row || pose.gem.power == Power::column) {
    const Vec2 along = pose.gem.power == Power::row ? Vec2(1, 0) : Vec2(0, 1);
    const Vec2 across(along.y, along.x);
    const float reach = 0.33f + 0.03f * std::sin(seconds * 6);
    stroke(-along * reach, along * reach);
    for (const Vec2 barb : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
      stroke(along * reach * barb.x, along * (reach - 0.12f) * barb.x + across * 0.12f * barb.y);
    }
  }
}

}  // namespace

scene::Colour colour_of(int kind) { return cut_of(kind).colour; }
std::span<const Vec2> outline_of(int kind) { return cut_of(kind).outline; }

void draw_jewels(std::span<const Pose> poses, float seconds, scene::DrawList& list) {
  for (const Pose& pose : poses) draw_underlay(pose, seconds, list);
  // Kind by kind, so that each is one batch.
  for (int kind = no_kind; kind < kind_count; ++kind) {
    for (const Pose& pose : poses) {
      if (pose.gem.kind != kind) continue;
      const bool star = kind == no_kind;
      scene::Transform transform{{pose.size.x, 0, 0}, {0, pose.size.y, 0}, {0, 0, pose.size.x}, {pose.at, 0}};
      if (star) transform = transform.turned({0, 0, 1}, seconds * 0.7f);
      if (pose.turn != 0) transform = transform.turned({0, 1, 0}, pose.turn);
      list.add(mesh_of(kind),
               {transform, scene::white, {Vec3(star ? rainbow(seconds * 2.5f) : colour_of(kind)), pose.glow}},
               {&faceted});
    }
  }
  for (const Pose& pose : poses) draw_mark(pose, seconds, list);
}

void draw_glint(Vec2 at, float radius, float angle, scene::Colour colour, scene::DrawList& list) {
  list.add(
      scene::Shape{
          .centre = {at, 0}, .angle = angle, .half_size = Vec2(radius), .fill = colour, .extra = {radius, 0, 0}},
      {&gleam, true});
}

}  // namespace gems
