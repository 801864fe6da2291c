#include "bat/view/sounds.h"

#include "bat/rules/abilities.h"
#include "bat/rules/prey.h"
#include "bat/view/echoes.h"

namespace bat {
namespace {

using scene::pitch_of;
using scene::Sound;
using Kind = Event::Kind;

const Sound chirp{
    .seconds = 0.3f, .peak = 0.26f, .attack = 0.003f, .tones = {{3100, 1, 0.035f, -5}, {1550, 0.5f, 0.05f, -5}}};
const Sound rush{.seconds = 0.9f, .peak = 0.3f, .attack = 0.1f, .hisses = {{700, 1, 0.15f, 0.8f}, {2200, 0.4f, 0.1f}}};
const Sound flutter{.seconds = 0.3f,
                    .peak = 0.14f,
                    .hisses = {{1500, 1, 0.012f, 2}, {1700, 1, 0.012f, 2, 0.06f}, {1900, 1, 0.012f, 2, 0.12f}}};
const Sound thud{.seconds = 0.6f,
                 .peak = 0.55f,
                 .tones = {{140, 1.5f, 0.08f, -2.5f}},
                 .hisses = {{900, 0.8f, 0.03f}, {2800, 0.4f, 0.07f, 1, 0.02f}}};
const Sound bell{.seconds = 1.8f,
                 .peak = 0.3f,
                 .tones = {{659.3f, 1, 0.25f}, {987.8f, 0.9f, 0.28f, 0, 0.08f}, {1318.5f, 0.8f, 0.32f, 0, 0.16f}}};
const Sound hoot{.seconds = 1.7f,
                 .peak = 0.4f,
                 .attack = 0.07f,
                 .tones = {{392, 1, 0.1f, -0.3f}, {370, 0.7f, 0.05f, -0.2f, 0.5f}, {380, 1, 0.2f, -0.35f, 0.72f}}};
const Sound screech{.seconds = 1.1f,
                    .peak = 0.38f,
                    .attack = 0.05f,
                    .tones = {{1900, 0.6f, 0.2f, -0.6f}, {2010, 0.6f, 0.2f, -0.7f}},
                    .hisses = {{2700, 1, 0.2f, 5}}};
const Sound lament{.seconds = 2.4f,
                   .peak = 0.32f,
                   .attack = 0.02f,
                   .tones = {{329.6f, 1, 0.25f}, {261.6f, 1, 0.25f, 0, 0.3f}, {164.8f, 1.2f, 0.4f, 0, 0.6f}}};
const Sound birdsong{.seconds = 1.4f,
                     .peak = 0.16f,
                     .attack = 0.015f,
                     .tones = {{2600, 1, 0.04f, 3, 0.3f},
                               {2900, 1, 0.04f, 3, 0.45f},
                               {3600, 1, 0.06f, -2, 0.62f},
                               {2500, 0.8f, 0.04f, 4, 0.95f}}};
// Played at about half speed, which takes half the memory.
const Sound wind{.seconds = 1.6f, .peak = 0.05f, .attack = 0.6f, .hisses = {{760, 1, 0.35f, 1.4f}}};
const Sound buzz{.seconds = 0.9f,
                 .peak = 0.07f,
                 .attack = 0.25f,
                 .tones = {{310, 1, 0.18f}, {624, 0.8f, 0.18f}, {927, 0.6f, 0.18f}, {1249, 0.4f, 0.18f}}};

const Sound drone{.seconds = 9,
                  .peak = 0.1f,
                  .attack = 2.8f,
                  .tones = {{82.4f, 1, 2.2f}, {123.6f, 0.7f, 2.2f}, {165.3f, 0.6f, 2}, {247.4f, 0.2f, 1.8f}}};
const Sound glass{
    .seconds = 4, .peak = 0.06f, .attack = 0.02f, .tones = {{659.3f, 1, 0.8f}, {661, 0.6f, 0.9f}, {1978, 0.1f, 0.3f}}};
const Sound cricket{
    .seconds = 0.3f,
    .peak = 0.014f,
    .attack = 0.006f,
    .tones = {
        {4300, 1, 0.012f}, {4300, 1, 0.012f, 0, 0.05f}, {4300, 1, 0.012f, 0, 0.1f}, {4300, 0.7f, 0.012f, 0, 0.15f}}};
const Sound heartbeat{
    .seconds = 0.6f, .peak = 0.36f, .attack = 0.008f, .tones = {{92, 1, 0.05f, -2}, {82, 0.7f, 0.06f, -2, 0.19f}}};
const Sound dread{.seconds = 3,
                  .peak = 0.13f,
                  .attack = 0.9f,
                  .tones = {{329.6f, 1, 0.6f}, {349.2f, 1, 0.6f}, {466.2f, 0.7f, 0.6f}, {932, 0.25f, 0.6f}}};

// From 0 to 1.
double danger_of(const State& state) {
  const Flight& flight = state.flight;
  if (flight.owl && flight.owl->mood != Owl::Mood::leaving) return 1;
  return std::max({flight.noise * 1.6 - 0.9, 0.9 - 3 * flight.energy / most_energy(state), 0.0});
}

void add_buzz(const State& state, scene::Cues& cues) {
  constexpr double earshot = 12;
  constexpr std::array pitches{1.8f, 1.2f, 0.7f, 0.4f};
  scene::Cue loudest{.gain = 0};
  for (const Flier& flier : fliers_near(state, state.flight.bat.at, earshot)) {
    const scene::Cue cue = heard(buzz, flier.at, state.flight.bat, earshot);
    if (!is_insect(flier.haunt->prey) || cue.gain <= loudest.gain) continue;
    loudest = cue;
    loudest.pitch = pitches[static_cast<std::size_t>(flier.haunt->prey)];
  }
  if (loudest.sound) cues.push_back(loudest);
}

}  // namespace

const Sound wingbeat{.seconds = 0.2f, .peak = 0.06f, .attack = 0.03f, .hisses = {{260, 1, 0.03f, 1.2f}}};
const Sound pluck{.seconds = 0.6f,
                  .peak = 0.2f,
                  .attack = 0.002f,
                  .tones = {{659.3f, 1, 0.09f}, {1318.5f, 0.35f, 0.05f}},
                  .hisses = {{3000, 0.4f, 0.006f}}};

void add_cues(const Event& event, const State& state, scene::Cues& cues) {
  const Flight& flight = state.flight;
  const auto play = [&cues](const Sound& sound, int semitones = 0, float gain = 1) {
    cues.push_back({&sound, gain, pitch_of(semitones)});
  };
  // A chain climbs the music's scale.
  constexpr std::array scale{0, 3, 5, 7, 10};
  const int rung = flight.chain % 10;
  switch (event.kind) {
    case Kind::chirped: return flight.has(Prey::silence) ? play(chirp, 5, 0.35f) : play(chirp);
    case Kind::dashed: return play(rush);
    case Kind::caught:
      if (!is_insect(event.prey)) return play(bell);
      if (spec_of(event.prey).members == 1) play(bell, -12, 0.8f);
      return play(pluck, scale[rung % 5] + 12 * (rung / 5) - 5, 0.8f);
    case Kind::startled: return cues.push_back(heard(flutter, event.at, flight.bat, 30));
    case Kind::crashed: return event.amount > 5 ? play(thud) : play(thud, 9, 0.45f);
    case Kind::shielded: return play(bell, 7, 0.6f);
    case Kind::owl_woke: return cues.push_back(heard(hoot, event.at, flight.bat, 400));
    case Kind::owl_swooped: return cues.push_back(heard(screech, event.at, flight.bat, 200));
    case Kind::owl_struck: return play(thud, -4);
    case Kind::dawn: play(birdsong); return play(bell, -5);
    case Kind::bought: return play(bell);
    case Kind::refused: return play(thud, 5, 0.35f);
    case Kind::dusk: return play(hoot, -3, 0.4f);
    case Kind::exhausted: return play(lament);
  }
}

void add_ambience(const State& state, scene::Cues& cues) {
  const Flight& flight = state.flight;
  if (flight.ticks % 45 == 1) {
    core::Random random = random_at(0, flight.ticks, 0);
    const auto pace = static_cast<float>(flight.bat.speed / 8);
    cues.push_back({&wind, 0.4f + 0.6f * pace * pace, (0.3f + 0.2f * pace) * random.uniform(0.8f, 1.25f),
                    random.uniform(-0.6f, 0.6f)});
  }
  if (flight.ticks % 20 == 0) add_buzz(state, cues);
  const auto danger = static_cast<float>(danger_of(state));
  if (danger > 0 && flight.ticks % (danger > 0.8f ? 30 : 60) == 0)
    cues.push_back({.sound = &heartbeat, .gain = danger, .is_music = true});
  if (danger > 0.4f && flight.ticks % 90 == 0) cues.push_back({.sound = &dread, .gain = danger, .is_music = true});
}

const scene::Tune& music() {
  constexpr int o = scene::Tune::rest;
  static const scene::Tune tune =
      scene::Tune{25.6f}
          .with(drone, {0, 0, -4, -2})
          .with(glass,
                {7, o, o, 3, o, 2, o, o, 0, o, o, o, -5, o, o, o, 3, o, o, 7, o, 8, o, o, 5, o, o, 2, o, o, o, o})
          .with(cricket, {0, 0, o, 1, o, o, 0, 0, 0, o, o, -1, o, 1, 1, o, o, o, 0, o, 0, 0, o, o, -1, -1, o, 1, o});
  return tune;
}

}  // namespace bat
