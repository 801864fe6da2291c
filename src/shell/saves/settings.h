#pragma once

#include "play/document.h"
#include "shell/input/bindings.h"
#include "shell/ui/overlay.h"

namespace shell {

struct Settings {
  static constexpr play::Format format{.name = "afterflash-settings", .hand_editable = true};

  int effects_volume = 100;  // Percent.
  int music_volume = 60;
  bool mute = false;
  bool fullscreen = false;
  std::optional<bool> reduced_motion;  // Until the player sets it, the system's preference holds.
  OverlaySettings overlay;
  Bindings keys;
  std::string name = "Player";            // The last one entered.
  play::Named<play::Named<int>> choices;  // By game.

  void fields(auto& field) {
    field("effects_volume", effects_volume);
    field("music_volume", music_volume);
    field("mute", mute);
    field("fullscreen", fullscreen);
    field("reduced_motion", reduced_motion);
    field("overlay", overlay);
    field("keys", keys);
    field("name", name);
    field("choices", choices);
  }

  // The file may have been edited by hand, so values are brought into range instead of refused.
  void check();
};

}  // namespace shell
