#pragma once

#include <SDL.h>

#include <mutex>

#include "audio/mixer.h"
#include "audio/synth.h"

namespace desktop {

// The system's default output. With none, it is silent until one appears.
class SoundDevice final : public audio::Speaker {
 public:
  SoundDevice() = default;
  SoundDevice(const SoundDevice&) = delete;
  SoundDevice& operator=(const SoundDevice&) = delete;
  ~SoundDevice() override;

  void play(const scene::Sound& sound, const audio::Playing& how) override;
  void loop(const scene::Tune* tune, float gain) override;

  void open();
  void handle(const SDL_AudioDeviceEvent& event);

 private:
  void close();

  audio::Studio studio_;  // Used outside the lock, so that making a clip does not hold up the device.
  std::mutex mutex_;
  audio::Mixer mixer_;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace desktop
