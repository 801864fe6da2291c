#include <gtest/gtest.h>

#include <complex>
#include <numbers>

#include "audio/mixer.h"
#include "audio/synth.h"
#include "curveball/view/sounds.h"
#include "shell/house_style.h"
#include "shell/jukebox.h"
#include "shell/saves/settings.h"
#include "support/samples.h"

namespace {

using curveball::Event;

float peak_of(std::span<const float> samples) {
  float peak = 0;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  return peak;
}

// When it is last above that share of its peak.
double falls_to_ms(std::span<const float> clip, float share) {
  const float level = peak_of(clip) * share;
  const auto last =
      std::find_if(clip.rbegin(), clip.rend(), [level](float sample) { return std::abs(sample) > level; });
  return static_cast<double>(clip.rend() - last) * 1000 / audio::sample_rate;
}

double strength_at(std::span<const float> clip, double frequency) {
  std::complex<double> sum;
  for (std::size_t i = 0; i < clip.size(); ++i) {
    sum += std::polar(1.0, 2 * std::numbers::pi * frequency * static_cast<double>(i) / audio::sample_rate) *
           double{clip[i]};
  }
  return std::abs(sum);
}

struct Measured {
  Event event;
  double clip_ms, tenth_ms, hundredth_ms, peak;
  std::vector<double> strongest;
};

TEST(Sound, CurveballsFiveMatchWhatWasMeasuredOfTheOriginals) {
  for (const Measured& original : {Measured{Event::player, 610, 75, 175, 1, {77, 242, 304, 128, 500}},
                                   Measured{Event::opponent, 315, 60, 175, 0.74, {46, 144, 249, 191}},
                                   Measured{Event::wall_x, 425, 90, 175, 0.58, {235, 96, 282}},
                                   Measured{Event::wall_y, 500, 80, 150, 0.49, {96, 282, 143}},
                                   Measured{Event::miss, 425, 145, 275, 0.75, {49, 185, 260}}}) {
    SCOPED_TRACE(names(Event{})[static_cast<std::size_t>(original.event)]);
    const std::vector<float> clip = audio::synthesise(*curveball::sound_of(original.event));
    EXPECT_NEAR(static_cast<double>(clip.size()) * 1000 / audio::sample_rate, original.clip_ms, 0.1);
    EXPECT_NEAR(peak_of(clip), original.peak, 0.001);
    EXPECT_NEAR(falls_to_ms(clip, 0.1f), original.tenth_ms, original.tenth_ms * 0.2);
    EXPECT_NEAR(falls_to_ms(clip, 0.01f), original.hundredth_ms, original.hundredth_ms * 0.2);
    for (std::size_t i = 1; i < original.strongest.size(); ++i) {
      EXPECT_GT(strength_at(clip, original.strongest[i - 1]), strength_at(clip, original.strongest[i])) << i;
    }
    EXPECT_EQ(clip.front(), 0);
    EXPECT_EQ(clip.back(), 0);
  }
}

// A clip that does not start and end at zero would click.
class ClickFinder final : public audio::Speaker {
 public:
  void play(const scene::Sound& sound, const audio::Playing& how) override {
    const audio::Clip& clip = studio_.clip(sound);
    EXPECT_LT(std::abs(clip.front()) + std::abs(clip.back()), 1e-4f * audio::full_scale);
    mixer_.play(clip, how);
  }
  void loop(const scene::Tune* tune, float gain) override { mixer_.loop(tune ? &studio_.music(*tune) : nullptr, gain); }
  void mix(std::span<float> stereo) { mixer_.mix(stereo); }

 private:
  audio::Studio studio_;
  audio::Mixer mixer_;
};

TEST(Sound, NoGameClipsOrClicksAndAllAreAboutAsLoud) {
  for (const play::Game* game : support::listed_games()) {
    SCOPED_TRACE(game->id);
    ClickFinder speaker;
    shell::Jukebox jukebox(speaker);
    jukebox.set(shell::Settings().effects_volume, shell::Settings().music_volume, game->theme.music);
    play::Run run = support::bot_run(*game, 3, 0);
    std::vector<float> tick(2 * audio::sample_rate / game->ticks_per_second);
    float peak = 0;
    double energy = 0;
    constexpr int seconds = 30;
    while (run.ticks() < std::int64_t{seconds} * game->ticks_per_second) {
      scene::Cues cues;
      run.play(run.cabinet().think(), cues);
      jukebox.play(cues, game->theme);
      speaker.mix(tick);
      peak = std::max(peak, peak_of(tick));
      for (const float sample : tick) energy += sample * sample;
    }
    EXPECT_LT(peak, 0.9f) << "the limiter is for pile-ups, not for ordinary play";
    EXPECT_NEAR(10 * std::log10(energy / (2 * seconds * audio::sample_rate)), -29, 4.5);
  }
}

TEST(Clip, KeepsTheLoudestSamplesWithoutWrapping) {
  const std::vector<float> samples{-1, -0.5f, 0, 0.5f, 1};
  EXPECT_EQ(audio::clip_of(samples), (audio::Clip{-32768, -16384, 0, 16384, 32767}));
}

TEST(Mixer, APileUpOfSoundsNeverClips) {
  const audio::Clip clip = audio::clip_of(audio::synthesise(*curveball::sound_of(Event::player)));
  audio::Mixer mixer;
  for (int i = 0; i < 50; ++i) mixer.play(clip, {});
  std::vector<float> stream(20'000);
  mixer.mix(stream);
  EXPECT_GT(peak_of(stream), 0.9f);
  EXPECT_LT(peak_of(stream), 1);
}

TEST(Music, ANoteStartsOnTimeAndRingsOnIntoTheNextRound) {
  const audio::Clip half_second(audio::sample_rate / 2, 16384);
  const audio::Music music(2, {{.voice = &half_second, .at = 1.55, .gain = 0.5f, .pitch = 0.5f}});
  std::vector<float> tenths(25);
  music.mix(1000, 10, tenths);
  for (std::size_t i = 0; i < tenths.size(); ++i) EXPECT_EQ(tenths[i], i % 20 <= 5 || i % 20 >= 16 ? 0.25f : 0) << i;
}

TEST(Music, StretchesJoinIntoTheWholeAtAnyRate) {
  audio::Studio studio;
  const audio::Music& music = studio.music(*shell::house_theme().music);
  for (const double rate : {44'100.0, 48'000.0}) {
    const double start = music.seconds() - 1;
    std::vector<float> whole(100'000);
    music.mix(start, rate, whole);
    EXPECT_GT(peak_of(whole), 0.05f);
    std::vector<float> stretch(500);
    for (std::size_t first = 0; first < whole.size(); first += stretch.size()) {
      music.mix(start + static_cast<double>(first) / rate, rate, stretch);
      for (std::size_t i = 0; i < stretch.size(); ++i) ASSERT_NEAR(stretch[i], whole[first + i], 1e-6f) << first + i;
    }
  }
}

TEST(Music, ALowVoiceSoundsAsItsOwnClipDoes) {
  const scene::Sound voice{
      .seconds = 3, .attack = 0.2f, .tones = {{110, 1, 0.5f}, {220, 0.5f, 0.3f, 0, 0.25f}, {330, 0.2f, 0.2f}}};
  const scene::Tune tune = scene::Tune{4}.with(voice, {0});
  const std::vector<float> clip = audio::synthesise(voice);
  std::vector<float> played(std::size_t{2} * audio::sample_rate);
  audio::Studio studio;
  studio.music(tune).mix(0, audio::sample_rate, played);
  for (std::size_t i = 0; i < played.size(); ++i) ASSERT_NEAR(played[i], clip[i], voice.peak / 100) << i;
}

TEST(Mixer, MusicLoopsAndStopsWithoutAClick) {
  audio::Studio studio;
  const audio::Music& music = studio.music(*shell::house_theme().music);
  const auto length = static_cast<std::size_t>(music.seconds() * audio::sample_rate);
  audio::Mixer mixer;
  mixer.loop(&music, 1);
  std::vector<float> stream(length * 3);
  mixer.mix(std::span(stream).first(length * 5 / 4 * 2));
  mixer.loop(nullptr, 0);
  mixer.mix(std::span(stream).subspan(length * 5 / 4 * 2));
  EXPECT_GT(peak_of(stream), 0.05f);
  EXPECT_EQ(stream.back(), 0);
  for (std::size_t i = 2; i < stream.size(); ++i) ASSERT_LT(std::abs(stream[i] - stream[i - 2]), 0.04f) << i;
}

}  // namespace
