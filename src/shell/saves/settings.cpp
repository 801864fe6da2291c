#include "shell/saves/settings.h"

#include "shell/saves/score_book.h"

namespace shell {

void Settings::check() {
  effects_volume = std::clamp(effects_volume, 0, 100);
  music_volume = std::clamp(music_volume, 0, 100);
  overlay.interval_ms = std::clamp(overlay.interval_ms, shortest_overlay_interval_ms, longest_overlay_interval_ms);
  name = tidy_name(name);
}

}  // namespace shell
