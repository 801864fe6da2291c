#include "shell/house_style.h"

#include <array>
#include <cmath>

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
  float grain = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  return vec4(sky + grain / 255.0, 1.0);
})"};

const Sound bell{.seconds = 2.2f,
                 .peak = 0.11f,
                 .attack = 0.01f,
                 .tones = {{440, 1, 0.5f}, {880, 0.22f, 0.22f}, {1320, 0.06f, 0.1f}}};
const Sound swell{
    .seconds = 5, .peak = 0.12f, .attack = 1.3f, .tones = {{110, 1, 1.4f}, {220.6f, 0.6f, 1.4f}, {329.3f, 0.3f, 1.2f}}};

// Four slow chords, each a swell under a broken chord of bells. Pitches are semitones from A.
scene::Tune make_launcher_music() {
  constexpr float bar = 4.8f;
  constexpr std::array<std::array<float, 5>, 4> chords{
      {{0, -5, 0, 3, 7}, {-4, -4, 0, 3, 10}, {3, -2, 3, 7, 14}, {-2, -2, 2, 5, 12}}};
  constexpr std::array<std::size_t, 6> pattern{1, 3, 2, 4, 3, 2};
  const auto pitch = [](float semitones) { return std::exp2(semitones / 12); };
  scene::Tune tune{.seconds = bar * chords.size()};
  float start = 0;
  for (const auto& chord : chords) {
    tune.notes.push_back({start, {&swell, 1, pitch(chord[0])}});
    for (std::size_t beat = 0; beat < pattern.size(); ++beat) {
      const auto count = static_cast<float>(beat);
      tune.notes.push_back({start + count * bar / 8, {&bell, 1 - count * 0.11f, pitch(chord[pattern[beat]])}});
    }
    start += bar;
  }
  return tune;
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
