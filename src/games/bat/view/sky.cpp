#include "bat/view/sky.h"

#include "bat/view/light.h"

namespace bat {
namespace {

// Seas and craters from a few octaves of noise, darker towards the limb, with wisps of cloud drifting across.
constexpr scene::Material lunar{R"(
float speck(vec2 cell) { return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 437.585); }
float noise(vec2 at) {
  vec2 cell = floor(at), mixing = smoothstep(0.0, 1.0, at - cell);
  return mix(mix(speck(cell), speck(cell + vec2(1, 0)), mixing.x),
             mix(speck(cell + vec2(0, 1)), speck(cell + 1.0), mixing.x), mixing.y);
}
vec4 material(Surface s) {
  vec2 at = s.local.xy / s.extra.x;
  float edge = dot(at, at);
  vec2 globe = at * (1.0 + 0.35 * edge * edge);
  float fine = noise(globe * 11.0);
  float sea = smoothstep(0.42, 0.72, noise(globe * 2.1 + 3.0) * 0.62 + noise(globe * 4.7) * 0.27 + fine * 0.11);
  vec2 cell = floor(globe * 2.6);
  float size = speck(cell + 7.0);
  vec2 pit = (fract(globe * 2.6) - 0.3 - 0.4 * vec2(speck(cell + 3.0), speck(cell))) / (0.04 + 0.22 * size * size);
  float crater = (1.0 - smoothstep(0.85, 1.1, length(pit))) * (pit.x * 0.06 - 0.05);
  float cloud = smoothstep(0.6, 1.0, noise(vec2(at.x * 0.8 + s.extra.y, at.y * 4.0 + at.x * 0.7 + fine * 0.3)));
  vec3 colour = mix(s.colour.rgb, vec3(0.66, 0.71, 0.72), sea * 0.7) + crater + fine * 0.04 - 0.12 * edge * edge;
  return vec4(mix(colour, vec3(0.4, 0.48, 0.58), cloud * 0.22), s.colour.a);
})"};

// Wider than any view, and held in front of the eye. A dome would have corners level with the eye, and SwiftShader
// cannot shade a triangle with such a corner.
std::shared_ptr<const scene::Mesh> make_backcloth() {
  auto cloth = std::make_shared<scene::Mesh>();
  cloth->add_polygon({{-4, 4, 1}, {4, 4, 1}, {4, -4, 1}, {-4, -4, 1}}, scene::white);
  return cloth;
}

// Each is a direction and a size.
std::vector<scene::Vec4> make_stars() {
  std::vector<scene::Vec4> stars;
  for (core::Random random(3); stars.size() < 600;) {
    const double heading = random.real(0, scene::full_turn);
    const Vec3 direction = facing(heading, std::asin(random.real(0.1, 1)));
    const float size = random.uniform(0.3f, 1);
    if (glm::dot(direction, towards_moon) < 0.93f) stars.emplace_back(direction, 0.3f + 0.6f * size * size * size);
  }
  return stars;
}

}  // namespace

void draw_sky(const scene::Camera& camera, float day, float seconds, scene::DrawList& list) {
  static const auto backcloth = make_backcloth();
  static const std::vector<scene::Vec4> stars = make_stars();
  const Vec3 forward = glm::cross(camera.right, camera.down);
  const scene::Transform facing_eye{camera.right, camera.down, forward, camera.eye};
  list.add(backcloth, {facing_eye.scaled(sky_distance * 2)}, {&sky_material()});

  for (const scene::Vec4& star : stars) {
    if (glm::dot(Vec3(star), forward) < 0.4f) continue;
    const float twinkle = 0.75f + 0.25f * std::sin(seconds * (1 + star.w * 2) + star.x * 90);
    const float opacity = twinkle * std::min(star.y * 3, 1.0f) * (1 - day) * (0.4f + star.w * 0.7f);
    list.add(scene::disc(camera.eye + Vec3(star) * sky_distance, star.w, faded(rgb(0xdfeaff), opacity)));
  }

  const float depth = glm::dot(towards_moon, forward);
  if (depth < 0.2f) return;
  scene::Shape moon = scene::disc(camera.eye + towards_moon * sky_distance, sky_distance * moon_radians,
                                  faded(moonlight, 1 - 0.75f * day));
  moon.angle = std::atan2(camera.right.y, -camera.down.y);  // It stays upright as the camera banks.
  moon.extra = {moon.radius, seconds * 0.03f, 0};
  list.add(moon, {&lunar});
}

}  // namespace bat
