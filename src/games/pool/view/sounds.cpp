#include "pool/view/sounds.h"

#include <algorithm>

namespace pool {
namespace {

using scene::Sound;
using Kind = Event::Kind;

const Sound knock{.seconds = 0.15f,
                  .peak = 0.55f,
                  .attack = 0.0006f,
                  .tones = {{720, 1, 0.011f}, {1480, 0.5f, 0.006f}, {210, 0.6f, 0.02f}},
                  .hisses = {{1800, 0.5f, 0.004f}}};
const Sound miscue{.seconds = 0.2f,
                   .peak = 0.5f,
                   .attack = 0.0005f,
                   .tones = {{2100, 1, 0.018f}, {3300, 0.6f, 0.012f}},
                   .hisses = {{4500, 1, 0.015f}}};
const Sound click{.seconds = 0.08f,
                  .peak = 0.8f,
                  .attack = 0.0002f,
                  .tones = {{2700, 1, 0.0045f}, {4300, 0.7f, 0.003f}, {1250, 0.45f, 0.007f}},
                  .hisses = {{3500, 0.7f, 0.002f}}};
const Sound thud{.seconds = 0.25f,
                 .peak = 0.5f,
                 .attack = 0.002f,
                 .tones = {{115, 1, 0.035f}, {205, 0.6f, 0.022f}},
                 .hisses = {{420, 0.5f, 0.012f}}};
const Sound drop{
    .seconds = 0.7f,
    .peak = 0.55f,
    .attack = 0.002f,
    .tones = {{170, 1, 0.04f}, {310, 0.6f, 0.02f}, {140, 0.8f, 0.05f, 0, 0.13f}, {1900, 0.3f, 0.005f, 0, 0.3f}},
    .hisses = {{500, 0.5f, 0.02f}, {240, 0.35f, 0.11f, 2, 0.15f}}};
const Sound tut{.seconds = 0.7f, .peak = 0.25f, .attack = 0.01f, .tones = {{262, 1, 0.08f}, {208, 1, 0.12f, 0, 0.14f}}};
const Sound bell{
    .seconds = 1.8f, .peak = 0.3f, .tones = {{784, 1, 0.3f}, {1175, 0.8f, 0.3f, 0, 0.14f}, {2160, 0.2f, 0.1f}}};

const Sound upright_bass{.seconds = 1.1f,
                         .peak = 0.13f,
                         .attack = 0.012f,
                         .tones = {{87.3f, 1, 0.25f}, {174.6f, 0.6f, 0.16f}, {262, 0.2f, 0.08f}}};
const Sound vibes{.seconds = 2.6f,
                  .peak = 0.05f,
                  .attack = 0.006f,
                  .tones = {{349.2f, 1, 0.6f}, {352.7f, 0.3f, 0.6f}, {1397, 0.12f, 0.12f}}};
const Sound brush{.seconds = 0.3f, .peak = 0.014f, .attack = 0.02f, .hisses = {{6500, 1, 0.06f, 0.8f}}};

}  // namespace

const Sound chalk{.seconds = 0.15f, .peak = 0.2f, .attack = 0.0004f, .tones = {{1800, 1, 0.006f}, {900, 0.6f, 0.012f}}};

// Harder impacts are louder and brighter. A break has dozens in one tick, which share what one may have, or they
// would clip.
void add_cues(const Events& events, scene::Cues& cues) {
  constexpr std::array<const Sound*, 8> sounds{&knock, &miscue, &click, &thud, &drop, &tut, nullptr, &bell};
  float headroom = 1;
  for (const Event& event : events) {
    const Sound* sound = sounds[static_cast<std::size_t>(event.kind)];
    const float force = std::min(std::sqrt(static_cast<float>(std::max(event.speed, 0.0)) / 5), 1.0f);
    if (event.kind >= Kind::foul) {
      if (sound != nullptr) cues.push_back({sound});
    } else if (event.kind == Kind::drop) {
      cues.push_back({sound, 0.5f + force / 2});
    } else if (event.speed > 0.02 && headroom > 0) {
      cues.push_back({sound, std::min(force, headroom), 0.85f + 0.25f * force});
      headroom -= force;
    }
  }
}

const scene::Tune& music() {
  constexpr int o = scene::Tune::rest;
  static const scene::Tune tune = scene::Tune{22.8f}
                                      .with(upright_bass, {0, 4, 7,  8,  9, 4, 0, 1, 2, 5, 9, 8, 7,  5,  4,  2,  //
                                                           4, 7, 11, 10, 9, 4, 1, 3, 2, 5, 6, 7, -5, -3, -1, 2})
                                      .with(vibes, {11, o, 7, 4, 12, o, 9, o, 14, 12, 11, o, 9, 5, 2, o})
                                      .with(vibes, {4, 0, 5, 5, 7, 7, 5, -1})
                                      .with(brush, {o, 0, o, 0, o, 0, o, 0, o, 0, o, 0, o, 0, o, 0,
                                                    o, 0, o, 0, o, 0, o, 0, o, 0, o, 0, o, 0, o, 0});
  return tune;
}

}  // namespace pool
