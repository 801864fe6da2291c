#pragma once

#include <array>
#include <string>

#include "scene/draw_list.h"
#include "shell/event.h"

namespace shell {

constexpr int shortest_overlay_interval_ms = 50;
constexpr int longest_overlay_interval_ms = 5000;

struct OverlaySettings {
  bool shown = false;
  int interval_ms = 500;
  std::string text_colour = "#ffffff";
  std::string border_colour = "#ffb347";

  void fields(auto& field) {
    field("shown", shown);
    field("interval_ms", interval_ms);
    field("text_colour", text_colour);
    field("border_colour", border_colour);
  }
};

// Reads #rrggbb. Anything else is white.
scene::Colour parse_colour(std::string_view text);

// Frame statistics in a corner. It knows only the measurements that it is given.
class Overlay {
 public:
  struct Readings {
    float frames_per_second = 0;
    float mean_ms = 0;
    float worst_ms = 0;
    float budget_share = 0;
    float megabytes = 0;
  };

  // `work` is how long a frame took to make, without the wait for the display.
  void record(Time work);

  // Call while it is hidden. Its first readings then follow at once on its return, whatever the interval.
  void rest(Time now);
  bool due(Time now, const OverlaySettings& settings) const;
  // Turns the frames recorded since the last update into readings.
  void update(Time now, float refresh_rate, std::size_t memory_bytes);

  void draw(const OverlaySettings& settings, core::Vec2 corner, scene::DrawList& list) const;

 private:
  using History = std::array<float, 80>;  // Milliseconds, oldest first.

  void begin_interval(Time now);

  bool rested_ = false;
  Time since_{};
  int frames_ = 0;
  Time total_{};
  Time worst_{};
  History recent_{};
  History graph_{};
  float budget_ms_ = 1;
  Readings readings_;
};

}  // namespace shell
