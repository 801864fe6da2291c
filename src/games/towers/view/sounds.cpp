#include "towers/view/sounds.h"

#include <algorithm>

namespace towers {
namespace {

using scene::Sound;
using Kind = Event::Kind;

constexpr int ticks_of_rest = 4;

const std::array<Sound, tower_kind_count> shots{{
    {.seconds = 0.08f,
     .peak = 0.06f,
     .attack = 0.001f,
     .tones = {{900, 1, 0.012f, -20}},
     .hisses = {{3000, 0.5f, 0.006f}}},
    {.seconds = 0.4f, .peak = 0.22f, .tones = {{140, 1.5f, 0.06f, -4}}, .hisses = {{500, 1, 0.05f}}},
    {.seconds = 0.4f,
     .peak = 0.06f,
     .attack = 0.02f,
     .tones = {{2093, 1, 0.07f}, {3136, 0.6f, 0.06f}},
     .hisses = {{6000, 0.5f, 0.06f, 2}}},
    {.seconds = 0.35f, .peak = 0.13f, .tones = {{1800, 1, 0.06f, -12}, {220, 0.7f, 0.05f}}},
    {.seconds = 0.12f, .peak = 0.1f, .attack = 0.001f, .tones = {{330, 0.8f, 0.015f}}, .hisses = {{1500, 1, 0.018f}}},
    {},
}};
const Sound stamp{.seconds = 0.2f,
                  .peak = 0.3f,
                  .attack = 0.001f,
                  .tones = {{196, 1, 0.03f}, {392, 0.5f, 0.02f}},
                  .hisses = {{2200, 0.6f, 0.008f}}};
const Sound buzz{.seconds = 0.25f, .peak = 0.2f, .tones = {{147, 1, 0.06f}, {156, 1, 0.06f}, {441, 0.4f, 0.04f}}};
const Sound ratchet{
    .seconds = 0.5f,
    .peak = 0.28f,
    .tones = {{440, 1, 0.04f}, {554, 1, 0.04f, 0, 0.06f}, {659, 1, 0.04f, 0, 0.12f}, {880, 1, 0.07f, 0, 0.18f}}};
const Sound coins{
    .seconds = 0.4f, .peak = 0.2f, .attack = 0.001f, .tones = {{1976, 1, 0.03f}, {2637, 1, 0.06f, 0, 0.06f}}};
const Sound pop{.seconds = 0.12f, .peak = 0.13f, .tones = {{520, 1, 0.022f, 14}}};
const Sound alarm{.seconds = 0.6f,
                  .peak = 0.42f,
                  .attack = 0.006f,
                  .tones = {{622, 1, 0.08f}, {440, 1, 0.11f, 0, 0.13f}, {110, 0.8f, 0.1f}}};
const Sound horn{.seconds = 1.2f,
                 .peak = 0.3f,
                 .attack = 0.04f,
                 .tones = {{220, 1, 0.13f}, {440, 0.4f, 0.1f}, {330, 1, 0.24f, 0, 0.2f}, {660, 0.4f, 0.2f, 0, 0.2f}}};
const Sound triumph{
    .seconds = 2.4f,
    .peak = 0.45f,
    .attack = 0.01f,
    .tones = {{440, 1, 0.4f}, {554, 1, 0.4f, 0, 0.16f}, {659, 1, 0.4f, 0, 0.32f}, {880, 1, 0.45f, 0, 0.48f}}};

const Sound pulse{.seconds = 0.5f,
                  .peak = 0.12f,
                  .attack = 0.008f,
                  .tones = {{110, 1, 0.11f}, {220, 0.5f, 0.07f}, {330, 0.2f, 0.04f}}};
const Sound sonar{.seconds = 1.8f,
                  .peak = 0.06f,
                  .attack = 0.01f,
                  .tones = {{440, 1, 0.3f}, {440, 0.35f, 0.3f, 0, 0.45f}, {880, 0.15f, 0.1f}}};

const Sound& sound_of(const Event& event) {
  switch (event.kind) {
    case Kind::built: return stamp;
    case Kind::refused: return buzz;
    case Kind::upgraded: return ratchet;
    case Kind::sold: return coins;
    case Kind::shot: return shots[static_cast<std::size_t>(event.tower)];
    case Kind::killed: return pop;
    case Kind::leaked: return alarm;
    case Kind::wave_began: return horn;
    case Kind::won: return triumph;
    case Kind::painted: break;
  }
  return switch_click;
}

}  // namespace

const Sound switch_click{
    .seconds = 0.08f, .peak = 0.14f, .attack = 0.001f, .tones = {{1320, 1, 0.008f}, {660, 0.8f, 0.014f, 0, 0.018f}}};

void Foley::react(const Events& events, scene::Cues& cues) {
  for (auto& entry : resting_) --entry.second;
  std::erase_if(resting_, [](const auto& entry) { return entry.second == 0; });
  for (const Event& event : events) {
    const Sound* sound = &sound_of(event);
    if (std::any_of(resting_.begin(), resting_.end(), [sound](const auto& entry) { return entry.first == sound; }))
      continue;
    resting_.emplace_back(sound, ticks_of_rest);
    const bool placed = event.at != Point{};
    const float pan = placed ? static_cast<float>(event.at.x) / (side * units_per_cell) - 0.5f : 0;
    const float unevenness = placed ? 0.94f + static_cast<float>((event.at.x + event.at.y) / 64 % 7) / 50 : 1;
    cues.push_back({sound, 1, event.creep == CreepKind::boss ? 0.6f : unevenness, pan});
  }
}

const scene::Tune& music() {
  constexpr int o = scene::Tune::rest;
  static const scene::Tune tune = scene::Tune{19.2f}
                                      .with(pulse, {0,  o, 0,  0,  o, 0,  7, o, 0,  o, 0,  0,  o, 0,  3,  o,  //
                                                    -4, o, -4, -4, o, -4, 3, o, -4, o, -4, -4, o, -4, 0,  o,  //
                                                    -7, o, -7, -7, o, -7, 0, o, -7, o, -7, -7, o, -7, -4, o,  //
                                                    -5, o, -5, -5, o, -5, 2, o, -5, o, -5, -5, o, -2, -1, o})
                                      .with(sonar, {7, o, 3, 5, 3, o, 0, o, 8, o, 5, 3, 2, o, 7, o});
  return tune;
}

}  // namespace towers
