#include "pool/view/scenery.h"

namespace pool {
namespace {

using scene::Colour;
using scene::faded;
using scene::rgb;
using scene::Vec3;

constexpr auto bed_width = static_cast<float>(billiards::table_width);
constexpr auto bed_length = static_cast<float>(billiards::table_length);
constexpr auto nose_height = static_cast<float>(billiards::Physics().nose_height);
constexpr float rail_height = nose_height + 0.004f;
constexpr float cushion_depth = 0.045f;

// A vertex's opacity says which it is: 1 for cloth, whose colour is `extra`, and 0 for wood.
constexpr scene::Material lamplit{R"(
vec4 material(Surface s) {
  vec2 from_lamp = (s.local.xy - vec2(0.635, 1.27)) * vec2(1.0, 0.62);
  float light = 1.12 - 0.5 * dot(from_lamp, from_lamp);
  float nap = speckle() * 0.05;
  vec2 along = abs(s.local.x - 0.635) > 0.68 ? s.local.xy : s.local.yx;
  float grain = abs(fract(along.x * 60.0 + abs(fract(along.y * 1.3) - 0.5) * 2.6) - 0.5) * 0.3;
  return vec4(s.colour.rgb * mix(vec3(0.95 + grain), s.extra.rgb * (0.97 + nap), s.colour.a) * light, 1.0);
})"};

// Phong shading under two lamps. `local` is on the ball's own axes, and `extra.x` is its number. Each digit is a line
// through nine points of a small grid.
constexpr scene::Material polished{R"(
const int digits[90] = int[90](20,40,62,66,48,28,6,2,20, 12,30,38,38,38,38,38,38,38, 2,20,40,62,63,8,68,68,68,
  1,20,50,62,34,66,58,28,7, 58,50,6,66,66,66,66,66,66, 60,10,4,43,65,67,48,28,7, 50,20,3,7,28,48,67,54,4,
  0,60,28,28,28,28,28,28,28, 34,2,30,62,34,6,38,66,34, 18,48,65,61,40,20,1,14,64);
vec2 digit_point(int index) { return vec2(digits[index] / 10 - 3, digits[index] % 10 - 4) * vec2(0.046, 0.058); }
float digit(vec2 at, int value) {
  float nearest = 1.0;
  for (int i = 0; i < 8; ++i) {
    vec2 from = digit_point(value * 9 + i);
    vec2 span = digit_point(value * 9 + i + 1) - from;
    nearest = min(nearest, length(at - from - span * clamp(dot(at - from, span) / max(dot(span, span), 1e-6), 0.0, 1.0)));
  }
  return nearest;
}
vec4 material(Surface s) {
  int number = int(s.extra.x + 0.5);
  vec3 ivory = vec3(0.97, 0.95, 0.87);
  vec3 paint = number > 8 ? mix(ivory, s.colour.rgb, coverage(abs(s.local.y) - 0.68, s.pixel)) : s.colour.rgb;
  if (number == 0) {
    // Six red spots show the cue ball's spin.
    vec3 axis = abs(s.local);
    float largest = max(axis.x, max(axis.y, axis.z));
    paint = mix(paint, vec3(0.8, 0.1, 0.1), coverage(sqrt(max(1.0 - largest * largest, 0.0)) - 0.13, s.pixel));
  } else if (length(s.local.xy) < 0.5 + s.pixel) {
    vec2 at = s.local.xy * vec2(sign(s.local.z), -1.0);
    int value = number > 9 && at.x < -0.04 ? 1 : number % 10;
    if (number > 9) at.x += at.x < -0.04 ? 0.21 : -0.14;
    vec3 label = mix(ivory, vec3(0.04), coverage(digit(at, value) - 0.042, s.pixel));
    paint = mix(paint, label, coverage(length(s.local.xy) - 0.47, s.pixel));
  }
  vec3 mirrored = reflect(normalize(cross(RIGHT, DOWN)), s.normal);
  float gleam = pow(max(dot(mirrored, TOWARDS_LIGHT), 0.0), 42.0) + 0.45 * pow(max(dot(mirrored, TOWARDS_LIGHT * vec3(-1.0, -1.0, 1.0)), 0.0), 70.0);
  return vec4((lit(paint, s.normal) + gleam * 0.85) * s.extra.y, s.colour.a);
})"};

// Faces are wound to be seen from above, whichever way they were listed.
void add_quad(scene::Mesh& mesh, Vec3 a, Vec3 b, Vec3 c, Vec3 d, Colour colour) {
  glm::cross(c - a, d - b).z >= 0 ? mesh.add_polygon({a, b, c, d}, colour) : mesh.add_polygon({d, c, b, a}, colour);
}

Colour cloth_shade(float brightness) { return {brightness, brightness, brightness, 1}; }

std::shared_ptr<const scene::Mesh> make_bed() {
  auto mesh = std::make_shared<scene::Mesh>();
  const auto corner = [](int index, float out, float z) {
    return Vec3(index % 4 == 1 || index % 4 == 2 ? bed_width + out : -out, index % 4 >= 2 ? bed_length + out : -out, z);
  };
  const auto band = [&](float inner, float inner_z, float outer, float outer_z, Colour colour) {
    for (int i = 0; i < 4; ++i) {
      mesh->add_polygon({corner(i, inner, inner_z), corner(i, outer, outer_z), corner(i + 1, outer, outer_z),
                         corner(i + 1, inner, inner_z)},
                        colour);
    }
  };
  band(rail_width, rail_height - 0.008f, rail_width, -0.2f, rgb(0x2a130a, 0));
  mesh->add_polygon({corner(0, 0.08f, 0), corner(1, 0.08f, 0), corner(2, 0.08f, 0), corner(3, 0.08f, 0)},
                    cloth_shade(1));
  band(cushion_depth, rail_height, rail_width - 0.012f, rail_height, rgb(0x7a3d1b, 0));
  band(rail_width - 0.012f, rail_height, rail_width, rail_height - 0.008f, rgb(0x4a2210, 0));
  return mesh;
}

// Each follows the faces and jaws that the balls bounce from.
std::shared_ptr<const scene::Mesh> make_cushions() {
  auto mesh = std::make_shared<scene::Mesh>();
  for (const billiards::Cushion& cushion : billiards::pool_table().cushions) {
    const auto& [first, nose, last] = cushion.faces;
    const auto on_jaw = [](Vec2 jaw, const billiards::Face& a, const billiards::Face& b) {
      return jaw + glm::normalize(a.inward() + b.inward()) * billiards::jaw_radius;
    };
    const std::array edge{first.from, first.to(), on_jaw(cushion.jaws[0], first, nose),
                          nose.from,  nose.to(),  on_jaw(cushion.jaws[1], nose, last),
                          last.from,  last.to()};
    const auto back = [&cushion](Vec2 point) {
      const billiards::Face& line = cushion.faces[1];
      return lifted(point - line.inward() * (cushion_depth + 0.001 + glm::dot(point - line.from, line.inward())),
                    rail_height);
    };
    for (std::size_t i = 1; i < edge.size(); ++i) {
      mesh->add_polygon(
          {lifted(edge[i], 0), lifted(edge[i - 1], 0), lifted(edge[i - 1], nose_height), lifted(edge[i], nose_height)},
          cloth_shade(0.4f));
    }
    for (std::size_t i = 1; i < edge.size(); ++i) {
      add_quad(*mesh, lifted(edge[i - 1], nose_height), lifted(edge[i], nose_height), back(edge[i]), back(edge[i - 1]),
               cloth_shade(0.8f));
    }
  }
  return mesh;
}

void draw_diamonds(scene::DrawList& list) {
  const auto diamond = [&list](float x, float y) {
    list.add(scene::Shape{.centre = {x, y, rail_height},
                          .angle = scene::full_turn / 8,
                          .half_size = scene::Vec2(0.0062f),
                          .fill = rgb(0xf0e6cf)});
  };
  constexpr float out = 0.092f;
  for (const float eighth : {1.0f, 2.0f, 3.0f, 5.0f, 6.0f, 7.0f}) {
    for (const float x : {-out, bed_width + out}) diamond(x, bed_length * eighth / 8);
    for (const float y : {-out, bed_length + out}) {
      if (eighth < 4) diamond(bed_width * eighth / 4, y);
    }
  }
}

}  // namespace

scene::Camera lying_flat(scene::Camera camera) {
  camera.right = {1, 0, 0};
  camera.down = {0, -1, 0};
  return camera;
}

void draw_table(const scene::Camera& camera, Colour cloth, scene::DrawList& list) {
  static const std::shared_ptr<const scene::Mesh> bed = make_bed();
  static const std::shared_ptr<const scene::Mesh> cushions = make_cushions();
  const billiards::Table& table = billiards::pool_table();
  list.begin({lying_flat(camera)});
  list.add(bed, {.extra = cloth}, {&lamplit});
  for (const billiards::Cushion& cushion : table.cushions) {
    const billiards::Face& nose = cushion.faces[1];
    list.add(scene::Shape{.centre = lifted((nose.from + nose.to()) / 2.0, 0),
                          .half_size = glm::abs(nose.along) * (nose.length / 2) + 0.008,
                          .fill = faded(scene::black, 0.45f),
                          .blur = 0.016f});
  }
  list.add(scene::Shape{.centre = {bed_width / 2, billiards::head_string, 0},
                        .half_size = {bed_width / 2, 0.0012f},
                        .fill = faded(scene::white, 0.12f)});
  list.add(scene::disc(lifted(billiards::foot_spot, 0), 0.006f, faded(scene::white, 0.25f)));
  for (const billiards::Pocket& pocket : table.pockets) {
    const auto hole = static_cast<float>(pocket.hole_radius);
    list.add(scene::disc(lifted(pocket.centre + glm::normalize(pocket.centre - pocket.mouth) * 0.013, 0), hole + 0.012f,
                         rgb(0x2b1d14)));
    list.add(scene::disc(lifted(pocket.centre, 0), hole, rgb(0x030303)));
  }
  list.add(cushions, {.extra = cloth}, {&lamplit});
  draw_diamonds(list);
}

void draw_shadows(std::span<const BallPose> balls, scene::DrawList& list) {
  for (const BallPose& ball : balls) {
    const scene::Vec2 from_lamp = scene::Vec2(ball.at) - scene::Vec2(bed_width, bed_length) / 2.0f;
    scene::Shape shadow = scene::disc({scene::Vec2(ball.at) + from_lamp * 0.012f, 0}, ball_radius * 1.05f,
                                      faded(scene::black, 0.55f * ball.shade));
    shadow.blur = ball_radius * 0.5f;
    list.add(shadow);
  }
}

void draw_ball(const BallPose& ball, float radius, scene::DrawList& list) {
  constexpr std::array paints{rgb(0x141416), rgb(0xf7c51e), rgb(0x1c4fd0), rgb(0xdd2222),
                              rgb(0x6a2fb0), rgb(0xf77a1a), rgb(0x11853f), rgb(0x84222c)};
  list.add(scene::Sphere{.centre = ball.at,
                         .radius = radius,
                         .colour = ball.number == 0 ? rgb(0xfaf6e6) : paints[ball.number % 8],
                         .extra = {ball.number, ball.shade, 0, 0},
                         .x_axis = {ball.axes.x, 0},
                         .y_axis = {ball.axes.y, 0}},
           {&polished});
}

void draw_cue(Vec2 ball, const billiards::Stroke& stroke, float gap, float cue_length, Colour butt,
              scene::DrawList& list) {
  const scene::Vec2 ahead = billiards::direction_of(stroke.aim);
  const scene::Vec2 slope = scene::heading(static_cast<float>(stroke.elevation) + 0.07f);
  const Vec3 back(-ahead * slope.x, slope.y);
  const scene::Vec2 offset = scene::Vec2(stroke.tip) * ball_radius;
  const Vec3 tip =
      lifted(ball) + Vec3(ahead.y, -ahead.x, 0) * offset.x + Vec3(0, 0, offset.y) + back * (ball_radius + gap);
  const auto part = [&](float from, float to, Colour colour) {
    // In short lengths, each a little thicker, with a highlight along the top.
    const auto pieces = static_cast<int>(std::ceil((std::min(to, cue_length) - from) / 0.06f));
    for (int piece = 0; piece < pieces; ++piece) {
      const float at = from + 0.06f * static_cast<float>(piece);
      const float thickness = 0.0125f + 0.012f * at;
      const Vec3 end = tip + back * std::min(at + 0.062f, to);
      list.add(scene::Stroke{tip + back * at, thickness, end, 0, colour * Colour(0.72f, 0.72f, 0.72f, 1)});
      list.add(scene::Stroke{tip + back * at, thickness * 0.45f, end, 0, colour});
    }
  };
  part(0, 0.006f, rgb(0x5b9bd8));
  part(0.006f, 0.026f, rgb(0xfdfbf2));
  part(0.026f, 0.62f, rgb(0xf0d09a));
  part(0.62f, 0.64f, rgb(0xe8e8ee));
  part(0.64f, 1.45f, butt);
}

}  // namespace pool
