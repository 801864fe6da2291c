#include "shell/ui/overlay.h"

#include <fmt/core.h>

#include <charconv>

namespace shell {
namespace {

float milliseconds(Time time) { return seconds(time) * 1000; }

}  // namespace

scene::Colour parse_colour(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  std::uint32_t hex = 0;
  const char* end = text.data() + text.size();
  return text.size() == 6 && std::from_chars(text.data(), end, hex, 16).ptr == end ? scene::rgb(hex) : scene::white;
}

void Overlay::record(Time work) {
  ++frames_;
  total_ += work;
  worst_ = std::max(worst_, work);
  std::copy(recent_.begin() + 1, recent_.end(), recent_.begin());
  recent_.back() = milliseconds(work);
}

void Overlay::rest(Time now) {
  begin_interval(now);
  rested_ = true;
}

bool Overlay::due(Time now, const OverlaySettings& settings) const {
  return now - since_ >= std::chrono::milliseconds(rested_ ? shortest_overlay_interval_ms : settings.interval_ms);
}

void Overlay::update(Time now, float refresh_rate, std::size_t memory_bytes) {
  const auto frames = static_cast<float>(frames_);
  const float mean_ms = frames_ > 0 ? milliseconds(total_) / frames : 0;
  budget_ms_ = 1000 / refresh_rate;
  readings_ = {frames / seconds(now - since_), mean_ms, milliseconds(worst_), mean_ms / budget_ms_,
               static_cast<float>(memory_bytes) / 1e6f};
  graph_ = recent_;
  begin_interval(now);
  rested_ = false;
}

void Overlay::begin_interval(Time now) {
  since_ = now;
  frames_ = 0;
  total_ = worst_ = {};
}

void Overlay::draw(const OverlaySettings& settings, core::Vec2 corner, scene::DrawList& list) const {
  const scene::Colour text = parse_colour(settings.text_colour);
  const scene::Colour border = parse_colour(settings.border_colour);
  const scene::Rect panel{corner.x, corner.y, 180, 128};
  const scene::Rect inside = panel.inset(10);
  list.add(scene::box(panel, 6, scene::faded(scene::black, 0.82f), border, 1.2f));

  // The graph's top line is the whole budget of a frame.
  constexpr float graph_height = 28;
  const float bar_width = inside.width / static_cast<float>(graph_.size());
  list.add(scene::box({inside.x, inside.bottom() - graph_height, inside.width, 0.8f}, 0, scene::faded(border, 0.6f)));
  float x = inside.x;
  for (const float frame_ms : graph_) {
    const float height = std::min(frame_ms / budget_ms_, 1.1f) * graph_height;
    list.add(scene::box({x, inside.bottom() - height, bar_width, height}, 0, frame_ms > budget_ms_ ? border : text));
    x += bar_width;
  }

  float y = inside.y + 4;
  const auto line = [&](const char* name, std::string value) {
    list.add(scene::Label{name, {inside.x, y, 0}, 7.5f, scene::faded(text, 0.75f), scene::Align::left});
    list.add(scene::Label{std::move(value), {inside.right(), y, 0}, 7.5f, text, scene::Align::right});
    y += 15;
  };
  line("frames/s", fmt::format("{:.1f}", readings_.frames_per_second));
  line("frame", fmt::format("{:.2f} ms", readings_.mean_ms));
  line("worst", fmt::format("{:.2f} ms", readings_.worst_ms));
  line("budget", fmt::format("{:.0f}%", readings_.budget_share * 100));
  line("memory", fmt::format("{:.1f} MB", readings_.megabytes));
}

}  // namespace shell
