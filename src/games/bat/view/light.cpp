#include "bat/view/light.h"

#include "bat/rules/abilities.h"

namespace bat {
namespace {

// The numbers of PASS_EXTRA are set out by forest_pass(). The curves of echo_light() follow rules/senses.cpp.
constexpr std::string_view common_glsl = R"(
#define SIGHT PASS_EXTRA(3).w
#define DAY PASS_EXTRA(5).w
vec3 sky(vec3 ray) {
  float low = 1.0 - clamp(ray.y * 1.5, 0.0, 1.0);
  float halo = max(dot(ray, TOWARDS_LIGHT), 0.0);
  halo *= halo; halo *= halo;
  float close = halo * halo * halo * halo;
  low *= low;
  vec3 night = vec3(0.014, 0.02, 0.06) + low * vec3(0.04, 0.07, 0.12) + low * low * low * vec3(0.035, 0.06, 0.065) +
               (0.35 * halo + 1.5 * close * close) * vec3(0.15, 0.2, 0.26);
  return mix(night, mix(vec3(0.2, 0.24, 0.46), vec3(0.93, 0.53, 0.36), low), DAY);
}
// The lasting glow, and the crest of a wave.
vec2 echo_light(vec3 point, float from_bat) {
  vec3 from_origin = vec3(distance(point, PASS_EXTRA(0).xyz), distance(point, PASS_EXTRA(1).xyz),
                          distance(point, PASS_EXTRA(2).xyz));
  vec3 behind = vec3(PASS_EXTRA(0).w, PASS_EXTRA(1).w, PASS_EXTRA(2).w) - from_origin;
  vec3 reached = clamp(min(behind * 2.0, (PASS_EXTRA(3).xyz - from_origin) * 0.15), 0.0, 1.0);
  vec3 glow = reached * max(1.0 - behind * PASS_EXTRA(5).xyz, 0.0);
  vec3 crest = reached * max(1.0 - behind * 0.22, 0.0);
  float near = 0.6 * (1.0 - smoothstep(0.5, 1.0, from_bat / PASS_EXTRA(6).x));
  float peak = max(crest.x, max(crest.y, crest.z));
  return vec2(max(max(glow.x, glow.y), max(glow.z, near)), peak * peak * PASS_EXTRA(4).w);
}
vec3 hue(float share) {
  return mix(mix(vec3(0.42, 1.0, 0.78), vec3(0.08, 0.5, 1.0), min(share * 2.6, 1.0)), vec3(0.62, 0.2, 0.9),
             clamp(share * 2.4 - 0.95, 0.0, 1.0));
}
)";

constexpr std::string_view sky_glsl = R"(
vec4 material(Surface s) {
  float dither = speckle() / 255.0;
  return vec4(sky(normalize(mat3(RIGHT, DOWN, cross(RIGHT, DOWN)) * s.local)) + dither, 1.0);
})";

// Contour lines show how the land rolls. It fades into exactly the sky behind it.
constexpr std::string_view ground_glsl = R"(
vec4 material(Surface s) {
  float from_bat = distance(s.local, PASS_EXTRA(4).xyz);
  float share = from_bat / SIGHT;
  vec2 light = echo_light(s.local, from_bat);
  vec2 ripple = abs(fract(s.local.xz * 0.31 + abs(fract(s.local.zx * 0.17) - 0.5)) - 0.5);
  ripple = ripple * ripple * (3.0 - 4.0 * ripple);
  float level = s.local.y * 3.2 + (ripple.x + ripple.y) * 1.3;
  float blur = fwidth(level);
  float line = clamp(1.2 - abs(fract(level) - 0.5) / (blur + 0.012), 0.0, 1.0) * max(1.0 - blur * 2.2, 0.0);
  float slope = 0.5 + dot(s.normal.xz, TOWARDS_LIGHT.xz) * 1.3;
  vec3 colour = vec3(0.008, 0.014, 0.028) * (1.0 + slope + 4.0 * DAY) +
                hue(share) * (light.x * (0.4 + 0.6 * light.x) * (0.03 + 0.13 * slope + 0.26 * line) + light.y * 0.55);
  return vec4(mix(colour, sky(normalize(s.local - EYE)), smoothstep(0.05, 0.97, share)), 1.0);
})";

// Mist lies thickest low down, and nothing in front of the moon is anything but black.
constexpr std::string_view bark_corner_glsl = R"(
out vec4 v_shade;
out vec4 v_glow;
void at_corner(vec3 point, vec4 bark) {
  float from_bat = distance(point, PASS_EXTRA(4).xyz);
  float share = from_bat / SIGHT;
  vec2 light = echo_light(point, from_bat);
  vec3 ray = normalize(point - EYE);
  vec3 tint = vec3(ivec3(bark.x) >> ivec3(16, 8, 0) & 255) / 255.0 * hue(share);
  float mist = min(share * (1.15 - 2.4 * clamp(ray.y, -0.1, 0.25)), 0.92);
  float clear_of_moon = 1.0 - smoothstep(0.93, 0.962, dot(ray, TOWARDS_LIGHT)) * (1.0 - DAY);
  v_shade = vec4((mix(vec3(0.004, 0.007, 0.016), sky(ray), mist) + tint * light.y * 0.45) * clear_of_moon,
                 bark.a * (1.0 - smoothstep(0.72, 1.0, share)));
  v_glow = vec4((tint * (light.x * (0.6 + 0.7 * light.x) + light.y) + 0.3 * light.y) * clear_of_moon,
                point.y - bark.y);
})";

// A trunk is lit at its edges, as if by sound grazing it, and it melts into the ground and into its next limb.
constexpr std::string_view bark_glsl = R"(
in vec4 v_shade;
in vec4 v_glow;
vec4 material(Surface s) {
  float rim = min(s.extra.x * s.extra.x, 1.0);
  float grain = abs(fract(s.extra.x * 2.3) - 0.5);
  float surface = mix(0.1 + 0.72 * rim * rim + (0.16 * rim + 0.07) * grain, 0.5, min(2.2 * s.pixel / s.extra.y, 1.0));
  float over_ground = 1.0 + v_glow.w / (0.4 * s.extra.y + s.pixel);
  return vec4(v_shade.rgb + v_glow.rgb * surface, v_shade.a * clamp(min(1.1 - s.extra.z * 1.6, over_ground), 0.0, 1.0));
})";

}  // namespace

const scene::Material& sky_material() {
  static const std::string glsl = std::string(common_glsl).append(sky_glsl);
  static const scene::Material sky{glsl};
  return sky;
}

const scene::Material& ground_material() {
  static const std::string glsl = std::string(common_glsl).append(ground_glsl);
  static const scene::Material ground{glsl};
  return ground;
}

const scene::Material& bark_material() {
  static const std::string corner_glsl = std::string(common_glsl).append(bark_corner_glsl);
  static const scene::Material bark{bark_glsl, corner_glsl};
  return bark;
}

float daylight(const Flight& flight) {
  const float seconds_left = static_cast<float>(night_ticks - flight.ticks) / ticks_per_second;
  const float share = std::max(1 - seconds_left / 16, 0.0f);
  return share * share;
}

scene::Pass forest_pass(const scene::Camera& camera, const Flight& flight, Vec3 bat, float ticks_ago, bool calm) {
  scene::Pass pass{.camera = camera, .background = night_sky, .light = {towards_moon, 0.7f}};
  for (std::size_t i = 0; i < flight.pulses.size(); ++i) {
    const Pulse& pulse = flight.pulses[i];
    pass.extra[i] = {Vec3(pulse.origin), pulse.travelled() - ticks_ago * tick_seconds * Pulse::speed};
    pass.extra[3][static_cast<int>(i)] = static_cast<float>(pulse.range);
    pass.extra[5][static_cast<int>(i)] = static_cast<float>(1 / (pulse.glow_seconds * Pulse::speed));
  }
  pass.extra[3].w = static_cast<float>(flight.sight);
  pass.extra[4] = {bat, calm ? 0.2f : 1};
  pass.extra[5].w = daylight(flight);
  pass.extra[6].x = near_view;
  return pass;
}

}  // namespace bat
