#include "shell/jukebox.h"

namespace shell {
namespace {

// Squared, so that equal steps of the slider sound about equal.
float gain_of(int percent) { return static_cast<float>(percent * percent) / (100 * 100); }

}  // namespace

void Jukebox::set(int effects_volume, int music_volume, const scene::Tune* tune) {
  effects_gain_ = gain_of(effects_volume);
  if (music_volume == 0) tune = nullptr;
  if (tune == tune_ && gain_of(music_volume) == music_gain_) return;
  tune_ = tune;
  music_gain_ = gain_of(music_volume);
  speaker_.loop(tune, music_gain_);
}

void Jukebox::play(const scene::Cue& cue) {
  const float volume = cue.is_music ? music_gain_ : effects_gain_;
  if (volume > 0) speaker_.play(*cue.sound, {cue.gain * volume, cue.pitch, cue.pan});
}

void Jukebox::play(const scene::Cues& cues, const scene::Theme& theme) {
  for (scene::Cue cue : cues) {
    if (!cue.is_music) cue.gain *= theme.effects_gain;
    play(cue);
  }
}

}  // namespace shell
