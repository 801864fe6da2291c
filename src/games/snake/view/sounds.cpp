#include "snake/view/sounds.h"

namespace snake {
namespace {

using scene::Sound;

// A pencil is noise in two bands: the paper's rasp, and the hollow of the desk beneath it.
const Sound dab{
    .seconds = 0.09f, .peak = 0.05f, .attack = 0.008f, .hisses = {{3800, 1, 0.016f, 1.2f}, {900, 0.4f, 0.012f, 2}}};
const Sound scratch{.seconds = 0.2f,
                    .peak = 0.2f,
                    .attack = 0.018f,
                    .hisses = {{3100, 1, 0.035f, 1.6f}, {5600, 0.5f, 0.025f, 2}, {750, 0.4f, 0.02f, 2}}};
const Sound scribble{.seconds = 0.3f,
                     .peak = 0.32f,
                     .attack = 0.01f,
                     .hisses = {{2600, 1, 0.018f, 2}, {3400, 0.9f, 0.018f, 2, 0.06f}, {4300, 0.8f, 0.03f, 2, 0.12f}}};
const Sound pluck{
    .seconds = 0.6f, .peak = 0.3f, .tones = {{523.3f, 1, 0.11f}, {1046.5f, 0.25f, 0.05f}, {2093, 0.1f, 0.015f}}};
// The lead snaps, and the page is scribbled out.
const Sound snap{.seconds = 0.9f,
                 .peak = 0.6f,
                 .attack = 0.002f,
                 .tones = {{150, 1.6f, 0.06f, -2}, {1900, 0.8f, 0.006f}},
                 .hisses = {{2400, 1.6f, 0.012f},
                            {2000, 0.6f, 0.04f, 2, 0.16f},
                            {2700, 0.6f, 0.04f, 2, 0.28f},
                            {1900, 0.5f, 0.04f, 2, 0.4f},
                            {2500, 0.4f, 0.07f, 2, 0.52f}}};
const Sound flourish{.seconds = 2,
                     .peak = 0.45f,
                     .tones = {{523, 1, 0.2f},
                               {659, 1, 0.2f, 0, 0.12f},
                               {784, 1, 0.2f, 0, 0.24f},
                               {880, 1, 0.2f, 0, 0.36f},
                               {1047, 1, 0.35f, 0, 0.48f}}};

const Sound thumb_piano{
    .seconds = 1.2f, .peak = 0.1f, .attack = 0.004f, .tones = {{523.3f, 1, 0.24f}, {1570, 0.1f, 0.04f}}};
const Sound bass{.seconds = 1.4f,
                 .peak = 0.15f,
                 .attack = 0.012f,
                 .tones = {{130.8f, 1, 0.3f}, {261.6f, 0.4f, 0.2f}, {392.4f, 0.12f, 0.1f}}};

}  // namespace

const Sound pencil_tick{.seconds = 0.22f,
                        .peak = 0.22f,
                        .attack = 0.008f,
                        .hisses = {{2700, 0.8f, 0.014f, 2}, {4000, 1, 0.035f, 2, 0.055f}}};

void add_cues(Event event, const State& state, scene::Cues& cues) {
  constexpr std::array scale{0, 2, 4, 7, 9, 12, 9, 7, 4, 2};
  const Cell head = state.body.front();
  const float pan = (static_cast<float>(column_of(head)) / (columns - 1) - 0.5f) * 0.8f;
  const float unevenness = 0.9f + static_cast<float>(head * 7 % 11) / 50;
  switch (event) {
    case Event::stepped: return cues.push_back({&dab, 1, unevenness, pan});
    case Event::turned: return cues.push_back({&scratch, 1, unevenness, pan});
    case Event::ate:
      cues.push_back({&scribble, 1, unevenness, pan});
      return cues.push_back({&pluck, 1, scene::pitch_of(scale[state.score() % scale.size()]), pan});
    case Event::crashed: return cues.push_back({&snap, 1, 1, pan});
    case Event::won: return cues.push_back({&flourish});
  }
}

const scene::Tune& music() {
  constexpr int o = scene::Tune::rest;
  static const scene::Tune tune = scene::Tune{21.3f}
                                      .with(bass, {0, o, 7, o, -3, o, 4, o, -7, o, 0,  o, -5, o, 2, -1,  //
                                                   0, o, 7, o, -3, o, 4, o, -7, o, -5, o, 0,  7, 0, o})
                                      .with(thumb_piano, {4,  o, 7, 4, o,  2, 0, o, 0,  o, 4, 0,  o,  -3, o, o,  //
                                                          -3, 0, 2, o, 5,  o, 4, o, 2,  o, o, -1, -5, o,  o, o,  //
                                                          4,  o, 7, 9, o,  7, 4, o, 12, o, 9, 7,  o,  4,  o, o,  //
                                                          5,  4, 2, o, -1, o, 2, o, 0,  o, o, o,  o,  o,  o, o});
  return tune;
}

}  // namespace snake
