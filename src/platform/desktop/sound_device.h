#pragma once

#include <SDL.h>

#include <mutex>

#include "audio/mixer.h"

namespace desktop {

// The system's default output. With none, it is silent until one appears.
class SoundDevice final : public audio::Speaker {
 public:
  SoundDevice() = default;
  SoundDevice(const SoundDevice&) = delete;
  SoundDevice& operator=(const SoundDevice&) = delete;
  ~SoundDevice() override;

  void play(const audio::Clip& clip, const audio::Playing& how) override;
  void loop(const audio::Music* music, float gain) override;

  void open();
  void handle(const SDL_AudioDeviceEvent& event);

 private:
  void close();

  std::mutex mutex_;
  audio::Mixer mixer_;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace desktop
