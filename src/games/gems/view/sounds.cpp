#include "gems/view/sounds.h"

#include <algorithm>

namespace gems {
namespace {

using scene::Sound;
using Kind = Event::Kind;

// Glass rings with overtones that are not whole multiples of its note.
const Sound chime{
    .seconds = 1.3f,
    .peak = 0.36f,
    .attack = 0.002f,
    .tones = {{587.3f, 1, 0.26f}, {880, 0.6f, 0.22f, 0, 0.045f}, {1621, 0.28f, 0.1f}, {3171, 0.12f, 0.04f}}};
const Sound slide{.seconds = 0.25f, .peak = 0.12f, .attack = 0.05f, .hisses = {{1800, 1, 0.04f, 1.5f}}};
const Sound refusal{
    .seconds = 0.3f, .peak = 0.28f, .tones = {{233, 1, 0.035f}, {196, 1, 0.05f, 0, 0.08f}, {466, 0.3f, 0.02f}}};
const Sound patter{
    .seconds = 0.2f,
    .peak = 0.13f,
    .attack = 0.001f,
    .tones = {{2350, 0.7f, 0.01f}, {190, 1, 0.02f}, {2900, 0.5f, 0.008f, 0, 0.035f}, {2100, 0.4f, 0.008f, 0, 0.075f}}};
const Sound beam{.seconds = 0.6f,
                 .peak = 0.3f,
                 .attack = 0.01f,
                 .tones = {{500, 1, 0.1f, 6}, {750, 0.6f, 0.1f, 6}},
                 .hisses = {{4200, 0.6f, 0.1f}}};
const Sound boom{.seconds = 0.9f,
                 .peak = 0.55f,
                 .tones = {{130, 1.6f, 0.14f, -2.5f}},
                 .hisses = {{420, 1, 0.11f, 0.7f}, {2600, 0.3f, 0.05f}}};
const Sound shimmer{.seconds = 1.5f,
                    .peak = 0.36f,
                    .tones = {{1175, 1, 0.2f},
                              {1480, 1, 0.2f, 0, 0.06f},
                              {1760, 1, 0.2f, 0, 0.12f},
                              {2349, 0.8f, 0.22f, 0, 0.18f},
                              {2960, 0.6f, 0.25f, 0, 0.24f}}};
const Sound sigh{.seconds = 1.1f,
                 .peak = 0.3f,
                 .attack = 0.008f,
                 .tones = {{440, 1, 0.14f}, {370, 1, 0.14f, 0, 0.15f}, {294, 1, 0.2f, 0, 0.3f}}};
const Sound clock_tick{
    .seconds = 0.12f, .peak = 0.22f, .attack = 0.001f, .tones = {{1245, 1, 0.016f}, {830, 0.6f, 0.02f}}};

const Sound harp{.seconds = 2.2f,
                 .peak = 0.075f,
                 .attack = 0.006f,
                 .tones = {{293.7f, 1, 0.5f}, {587.3f, 0.35f, 0.3f}, {881, 0.12f, 0.15f}}};
const Sound strings{.seconds = 6,
                    .peak = 0.11f,
                    .attack = 1.6f,
                    .tones = {{146.8f, 1, 1.6f}, {220.4f, 0.55f, 1.6f}, {294.3f, 0.4f, 1.4f}}};

}  // namespace

const Sound clink{
    .seconds = 0.3f, .peak = 0.16f, .attack = 0.001f, .tones = {{1760, 1, 0.045f}, {4860, 0.25f, 0.015f}}};

void add_cues(const Event& event, const State& state, scene::Cues& cues) {
  constexpr std::array rising{0, 2, 4, 7, 9, 12, 14, 16, 19};
  const float pan = event.cells == 0 ? 0 : (static_cast<float>(column_of(std::countr_zero(event.cells))) - 3) / 10;
  const auto play = [&](const Sound& sound, int semitones = 0) {
    // A dozen blasts at once should sound like one.
    const bool already =
        std::any_of(cues.begin(), cues.end(), [&sound](const scene::Cue& cue) { return cue.sound == &sound; });
    if (!already) cues.push_back({&sound, 1, scene::pitch_of(semitones), pan});
  };
  switch (event.kind) {
    case Kind::swapped: return play(slide);
    case Kind::slid_back: return play(refusal);
    case Kind::cleared:
      if (!state.births.empty()) play(shimmer, -5);
      return play(chime, rising[std::clamp<int>(state.cascade, 1, rising.size()) - 1]);
    case Kind::blast:
      if (event.power == Power::star) return play(shimmer);
      return play(event.power == Power::bomb ? boom : beam);
    case Kind::landed: return play(patter);
    case Kind::hinted: return play(event.amount > 0 ? sigh : clink);
    case Kind::stuck: return play(sigh, -5);
    case Kind::level_won: return play(shimmer, -12);
    case Kind::second_left: return play(clock_tick, event.amount <= 3 ? 5 : 0);
    case Kind::finished: return play(sigh, -7);
  }
}

const scene::Tune& music() {
  constexpr int o = scene::Tune::rest;
  static const scene::Tune tune =
      scene::Tune{22.4f}.with(strings, {0, -3, -7, -5}).with(harp, {0,  7, 12, 16, 14, o, 7, 12, o, 19, 16, o,  //
                                                                    -3, 4, 9,  12, 11, o, 4, 9,  o, 16, 12, o,  //
                                                                    -7, 0, 5,  9,  12, o, 5, 9,  o, 16, 14, o,  //
                                                                    -5, 2, 7,  11, 14, o, 9, 11, o, 7,  o,  o});
  return tune;
}

}  // namespace gems
