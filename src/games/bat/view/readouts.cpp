#include "bat/view/readouts.h"

#include <fmt/core.h>

#include "bat/rules/abilities.h"
#include "bat/view/lessons.h"
#include "bat/view/sprites.h"
#include "bat/view/steering.h"
#include "scene/widget.h"

namespace bat {
namespace {

using scene::Align;

constexpr Colour dim = rgb(0xa9bcd6);

void draw_bar(const Rect& track, double share, Colour colour, scene::DrawList& list) {
  list.add(scene::box(track.inset(-1.5f), 9, faded(night_sky, 0.7f), faded(dim, 0.35f), 0.6f));
  const float width = track.width * static_cast<float>(std::min(share, 1.0));
  if (width > 0) list.add(scene::box({track.x, track.y, width, track.height}, 9, colour));
}

// Keeps words readable in front of the moon.
void draw_shade(const Rect& rect, float opacity, scene::DrawList& list) {
  scene::Shape shade = scene::box(rect, 20, faded(night_sky, 0.86f * opacity));
  shade.blur = 14;
  list.add(shade);
}

void draw_gauges(const State& state, const Layout& layout, scene::DrawList& list) {
  const Flight& flight = state.flight;
  const float width = layout.wide() ? 130 : 96;
  const double energy = flight.energy / most_energy(state);
  const bool starving = energy < 0.2;
  draw_shade({-10, -10, width + 80, 68}, 1, list);
  draw_bar({62, 12, width, 8}, energy, starving ? alarm : amber, list);
  draw_bar({62, 29, width, 4}, flight.owl ? 1 : flight.noise, flight.owl || flight.noise > 0.75 ? alarm : echo, list);
  draw_bar({62, 43, width, 4}, static_cast<double>(flight.ticks) / night_ticks, moonlight, list);
  list.write(starving ? "hungry!" : "energy", {55, 16}, 6.5f, starving ? alarm : moonlight, 0, Align::right);
  list.write(flight.owl ? "owl!" : "noise", {55, 31}, 6.5f, flight.owl ? alarm : dim, 0, Align::right);
  list.write(fmt::format("night {}", state.night), {55, 45}, 6.5f, dim, 50, Align::right);
}

void draw_score(const State& state, const Layout& layout, const play::Goal& goal, scene::DrawList& list) {
  const Flight& flight = state.flight;
  const float right = layout.size.x - 50;
  draw_shade({right - 90, -10, 160, 56}, 1, list);
  list.write(std::to_string(state.score), {right, 18}, 13, moonlight, 125, Align::right);
  if (goal.score > 0) {
    list.write(state.score > goal.score ? fmt::format("{} beaten!", goal.score)
                                        : fmt::format("{} {}", goal.name(), goal.score),
               {right, 36}, 6.5f, dim, 0, Align::right);
  }
  if (flight.chain < 2) return;
  draw_shade({right - 80, 48, 90, 24}, 1, list);
  list.write(fmt::format("chain {}  x{}", flight.chain, multiplier(flight)), {right, 56}, 8, amber, 0, Align::right);
  draw_bar({right - 70, 66, 70, 2.5f}, static_cast<double>(flight.chain_ticks) / chain_window_ticks, amber, list);
}

void draw_powers(const Flight& flight, const Layout& layout, scene::DrawList& list) {
  float y = 74;
  for (int i = 0; i < power_kinds; ++i) {
    if (flight.power_ticks[i] == 0) continue;
    const auto power = static_cast<Prey>(insect_kinds + i);
    draw_prey(power, {22, y, 0}, 10, 1, 0, layout.camera, list);
    draw_bar({39, y + 5, 46, 2.5f}, static_cast<double>(flight.power_ticks[i]) / power_up_ticks, colour_of(power),
             list);
    list.write(std::string(names(power)[insect_kinds + i]), {38, y - 4}, 6.5f, colour_of(power), 0, Align::left);
    y += 27;
  }
}

void draw_headline(const std::string& headline, const std::string& detail, float opacity, const Layout& layout,
                   scene::DrawList& list) {
  const Vec2 at(layout.size.x / 2, layout.size.y * 0.3f);
  draw_shade(Rect::around(at + Vec2(0, 11), {290, 70}), opacity, list);
  list.write(headline, at, 22, faded(moonlight, opacity));
  list.write(detail, at + Vec2(0, 28), 8, faded(echo, opacity), 320);
}

void draw_ring(const Rect& rect, float opacity, scene::DrawList& list) {
  list.add(scene::box(rect, rect.width, faded(night_sky, 0.4f), faded(echo, opacity), 1.5f));
}

}  // namespace

void draw_readouts(const State& state, const Layout& layout, const play::Frame& frame, scene::DrawList& list) {
  draw_gauges(state, layout, list);
  draw_score(state, layout, frame.goal, list);
  draw_powers(state.flight, layout, list);
}

void draw_captions(const State& state, const Layout& layout, const play::Frame& frame, scene::DrawList& list) {
  if (state.exhausted())
    return draw_headline("Exhausted", fmt::format("You came down on night {}.", state.night), 1, layout, list);
  const float title = std::min(3.5f - static_cast<float>(state.flight.ticks) / 40, 1.0f);
  if (title > 0 && state.night > 1) {
    draw_headline(fmt::format("Night {}", state.night),
                  state.drifting ? "A thicker forest." : "A thicker forest, and a keener hunger.", title, layout, list);
  }

  const bool has_buttons = frame.live != nullptr && frame.live->device == play::Device::touch;
  const float room = has_buttons && !layout.wide() ? layout.chirp_button.x : layout.size.x;
  const std::vector<std::string> lines =
      scene::wrap(lesson(state, frame), {}, 9.5f, room - (has_buttons && layout.wide() ? 230.0f : 24.0f));
  Vec2 at(room / 2, layout.size.y - 20 - 20 * static_cast<float>(lines.size()));
  for (const std::string& line : lines) {
    if (line.empty()) continue;
    draw_shade(Rect::around(at, {scene::text_width(line, {}, 9.5f) + 30, 26}), 1, list);
    list.write(line, at, 9.5f, state.flight.owl ? alarm : moonlight);
    at.y += 20;
  }
}

void draw_owl_bearing(Vec3 owl, const scene::Camera& camera, const Layout& layout, scene::DrawList& list) {
  const scene::Vec4 seen = camera.matrix * scene::Vec4(owl, 1);
  if (std::max(std::abs(seen.x), std::abs(seen.y)) < seen.w) return;
  const bool on_left = seen.x < 0;
  const Vec2 at(on_left ? 28 : layout.size.x - 28, layout.size.y * 0.46f);
  scene::draw_icon(on_left ? scene::Icon::previous : scene::Icon::next, at, 13, alarm, list);
  list.write("owl", at + Vec2(0, 24), 8, alarm);
}

void draw_touch_controls(const Flight& flight, const Layout& layout, std::optional<Vec2> anchor, Vec2 finger,
                         scene::DrawList& list) {
  const auto button = [&list](const Rect& rect, const char* label, int wait) {
    const float opacity = wait > 0 ? 0.3f : 0.85f;
    draw_ring(rect.inset(4), opacity, list);
    list.write(label, rect.centre(), 9, faded(moonlight, opacity));
  };
  button(layout.chirp_button, "chirp", flight.chirp_wait);
  button(layout.dash_button, "dash", flight.dash_wait);
  if (!anchor) return;
  constexpr float reach = Steering::finger_throw;
  draw_ring(Rect::around(*anchor, Vec2(2 * reach)), 0.3f, list);
  list.add(scene::disc({*anchor + glm::clamp(finger - *anchor, -reach, reach), 0}, 14, faded(echo, 0.45f)));
}

}  // namespace bat
