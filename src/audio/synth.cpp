#include "audio/synth.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <span>

#include "core/random.h"

namespace audio {
namespace {

constexpr double turn = 2 * std::numbers::pi;
constexpr double inaudible = 1e-5;
constexpr float release_seconds = 0.02f;

std::size_t samples_in(float seconds) { return static_cast<std::size_t>(std::lround(seconds * sample_rate)); }

// A part's loudness: a straight rise, then an exponential fall.
class Envelope {
 public:
  Envelope(float level, float attack, float decay)
      : level_(level), rise_step_(1.0 / (attack * sample_rate + 1)), fall_(std::exp(-1.0 / (decay * sample_rate))) {}

  bool audible() const { return std::abs(level_) > inaudible; }
  double next() {
    const double loudness = level_ * rise_;
    rise_ = std::min(rise_ + rise_step_, 1.0);
    level_ *= fall_;
    return loudness;
  }

 private:
  double level_;
  double rise_step_;
  double fall_;
  double rise_ = 0;
};

void add(const scene::Tone& tone, float attack, std::span<float> out) {
  // A phasor turned by multiplication is many times cheaper than sin(). Gliding retunes it once a block.
  constexpr std::size_t block = 32;
  Envelope envelope(tone.level, attack, tone.decay);
  double real = 1;
  double imaginary = 0;
  std::complex<double> step;
  for (std::size_t i = 0; i < out.size() && envelope.audible(); ++i) {
    if (i == 0 || (tone.glide != 0 && i % block == 0)) {
      const double frequency = tone.frequency * std::exp2(tone.glide * static_cast<double>(i) / sample_rate);
      step = std::polar(1.0, turn * frequency / sample_rate);
    }
    out[i] += static_cast<float>(imaginary * envelope.next());
    const double turned = real * step.real() - imaginary * step.imag();
    imaginary = real * step.imag() + imaginary * step.real();
    real = turned;
  }
}

void add(const scene::Hiss& hiss, float attack, std::span<float> out) {
  // White noise through a two-pole band-pass filter, scaled so that every band is about as loud.
  const double angle = turn * hiss.frequency / sample_rate;
  const double width = std::sin(angle) / (2 * hiss.sharpness);
  const double feedback = 2 * std::cos(angle);
  const double make_up = std::sqrt((1 + width) / width);
  Envelope envelope(hiss.level, attack, hiss.decay);
  core::Random random(static_cast<core::Seed>(hiss.frequency));
  double last = 0;
  double before_last = 0;
  for (std::size_t i = 0; i < out.size() && envelope.audible(); ++i) {
    const double now = (random.real(-1, 1) + feedback * last - (1 - width) * before_last) / (1 + width);
    out[i] += static_cast<float>(width * (now - before_last) * make_up * envelope.next());
    before_last = last;
    last = now;
  }
}

// How many times too fast a voice can be made and played back as much too slowly. With 32 samples to its shortest wave,
// what that adds is 60 dB down.
float spare_speed(const scene::Sound& sound) {
  constexpr float highest_kept = sample_rate / 32.0f;
  float highest = sound.hisses.empty() ? 1 : highest_kept;
  for (const scene::Tone& tone : sound.tones)
    highest = std::max(highest, tone.glide > 0 ? highest_kept : tone.frequency);
  return std::max(highest_kept / highest, 1.0f);
}

scene::Sound sped_up(scene::Sound sound, float times) {
  sound.seconds /= times;
  sound.attack /= times;
  for (scene::Tone& tone : sound.tones)
    tone = {tone.frequency * times, tone.level, tone.decay / times, tone.glide * times, tone.delay / times};
  return sound;
}

}  // namespace

std::vector<float> synthesise(const scene::Sound& sound) {
  std::vector<float> sum(samples_in(sound.seconds));
  const auto after = [&](float delay) { return std::span(sum).subspan(std::min(samples_in(delay), sum.size())); };
  for (const scene::Tone& tone : sound.tones) add(tone, sound.attack, after(tone.delay));
  for (const scene::Hiss& hiss : sound.hisses) add(hiss, sound.attack, after(hiss.delay));

  auto loudest = static_cast<float>(inaudible);
  for (const float sample : sum) loudest = std::max(loudest, std::abs(sample));
  const float gain = sound.peak / loudest;
  const auto release = static_cast<float>(samples_in(release_seconds));
  for (std::size_t i = 0; i < sum.size(); ++i)
    sum[i] *= gain * std::min(static_cast<float>(sum.size() - 1 - i) / release, 1.0f);
  return sum;
}

const Clip& Studio::clip(const scene::Sound& sound, float speed) {
  const auto [entry, is_new] = clips_.try_emplace({&sound, speed});
  if (is_new) entry->second = clip_of(synthesise(sped_up(sound, speed)));
  return entry->second;
}

const Music& Studio::music(const scene::Tune& tune) {
  if (const auto found = music_.find(&tune); found != music_.end()) return found->second;
  std::vector<Music::Note> notes;
  notes.reserve(tune.notes.size());
  for (const auto& [at, cue] : tune.notes) {
    // Low voices are the long ones, and this makes them several times smaller.
    const float speed = spare_speed(*cue.sound);
    notes.push_back({&clip(*cue.sound, speed), at, cue.gain, cue.pitch / speed});
  }
  return music_.try_emplace(&tune, tune.seconds, std::move(notes)).first->second;
}

}  // namespace audio
