#include "shell/house_style.h"

namespace shell {
namespace {

using scene::rgb;
using scene::Sound;

// `local` runs from -1 to 1 down the screen.
constexpr scene::Material dusk{R"(
vec4 material(Surface s) {
  vec2 from_sun = (s.local.xy - vec2(0.0, 1.3)) * vec2(0.5, 1.0);
  float glow = 1.0 / (1.0 + 2.6 * dot(from_sun, from_sun));
  vec3 sky = s.colour.rgb + vec3(0.10, 0.02, 0.20) * glow + vec3(0.62, 0.20, -0.04) * glow * glow;
  float grain = speckle() - 0.5;
  return vec4(sky + grain / 255.0, 1.0);
})"};

const Sound bell{.seconds = 2.2f,
                 .peak = 0.085f,
                 .attack = 0.01f,
                 .tones = {{440, 1, 0.5f}, {880, 0.22f, 0.22f}, {1320, 0.06f, 0.1f}}};
const Sound swell{
    .seconds = 5, .peak = 0.12f, .attack = 1.3f, .tones = {{110, 1, 1.4f}, {220.6f, 0.6f, 1.4f}, {329.3f, 0.3f, 1.2f}}};

// Four slow chords, each a swell under a broken chord of bells.
scene::Tune make_launcher_music() {
  constexpr int o = scene::Tune::rest;
  return scene::Tune{19.2f}.with(swell, {0, -4, 3, -2}).with(bell, {-5, 3, 0, 7,  3, 0, o, o,
                                                                    -4, 3, 0, 10, 3, 0, o, o,  //
                                                                    -2, 7, 3, 14, 7, 3, o, o,
                                                                    -2, 5, 2, 12, 5, 2, o, o});
}

}  // namespace

namespace menu_sounds {
const Sound move{.seconds = 0.06f, .peak = 0.07f, .attack = 0.002f, .tones = {{880, 1, 0.012f}, {1760, 0.2f, 0.006f}}};
const Sound press{.seconds = 0.25f, .peak = 0.18f, .tones = {{587, 1, 0.03f}, {880, 1, 0.045f, 0, 0.045f}}};
const Sound back{.seconds = 0.25f, .peak = 0.15f, .tones = {{587, 1, 0.03f}, {440, 1, 0.045f, 0, 0.045f}}};
const Sound fanfare{.seconds = 1.6f,
                    .peak = 0.35f,
                    .attack = 0.006f,
                    .tones = {{523, 1, 0.16f},
                              {659, 1, 0.16f, 0, 0.11f},
                              {784, 1, 0.2f, 0, 0.22f},
                              {1047, 1, 0.3f, 0, 0.33f},
                              {523, 0.6f, 0.3f, 0, 0.33f}}};
}  // namespace menu_sounds

const scene::Theme& house_theme() {
  static const scene::Tune music = make_launcher_music();
  static const scene::Theme theme{.background = rgb(0x0a0a18),
                                  .text = rgb(0xd5d0e6),
                                  .accent = rgb(0xffb347),
                                  .button = rgb(0xffb347),
                                  .button_text = rgb(0x1d1004),
                                  .music = &music};
  return theme;
}

void draw_house_backdrop(const scene::Rect& area, scene::DrawList& list) {
  const scene::Rect world = scene::Rect::around({0, 0}, area.size() / area.height * 2.0f);
  list.begin({scene::Camera::flat(area, world), house_theme().background});
  list.add(scene::box(world.inset(-1), 0, house_theme().background), {&dusk});
}

}  // namespace shell
