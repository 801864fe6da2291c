#include "desktop/sound_device.h"

#include <utility>

#include "desktop/quiet.h"

namespace desktop {

SoundDevice::~SoundDevice() {
  close();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void SoundDevice::play(const scene::Sound& sound, const audio::Playing& how) {
  const audio::Clip& clip = studio_.clip(sound);
  const std::lock_guard lock(mutex_);
  if (device_ != 0) mixer_.play(clip, how);
}

void SoundDevice::loop(const scene::Tune* tune, float gain) {
  const audio::Music* music = tune ? &studio_.music(*tune) : nullptr;
  const std::lock_guard lock(mutex_);
  mixer_.loop(music, gain);
}

// Sound servers move a stream to the new default by themselves. Otherwise a lost device is reported, and we go to
// whatever is the default then.
void SoundDevice::handle(const SDL_AudioDeviceEvent& event) {
  if (event.iscapture != 0) return;
  if (event.type == SDL_AUDIODEVICEREMOVED && event.which == device_) close();
  if (device_ == 0) open();
}

void SoundDevice::open() {
  const QuietStandardError quiet;
  if (SDL_WasInit(SDL_INIT_AUDIO) == 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  const auto fill = [](void* self, Uint8* bytes, int count) {
    SoundDevice& device = *static_cast<SoundDevice*>(self);
    const std::lock_guard lock(device.mutex_);
    device.mixer_.mix({reinterpret_cast<float*>(bytes), count / sizeof(float)});
  };
  const SDL_AudioSpec wanted{.freq = audio::sample_rate,
                             .format = AUDIO_F32SYS,
                             .channels = 2,
                             .samples = 512,
                             .callback = fill,
                             .userdata = this};
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

void SoundDevice::close() {
  if (device_ != 0) SDL_CloseAudioDevice(std::exchange(device_, 0));
  mixer_.stop_effects();
}

}  // namespace desktop
