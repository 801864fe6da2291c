#include "gems/view/readouts.h"

#include <fmt/core.h>

#include "gems/view/jewels.h"

namespace gems {
namespace {

using scene::faded;
using scene::Rect;
using scene::rgb;

// Folds are waves bent by other waves. The pile is brightest on their slopes, as velvet's is.
constexpr scene::Material draped{R"(
float wave(float x) {
  float tooth = abs(fract(x) - 0.5) * 2.0;
  return tooth * tooth * (3.0 - 2.0 * tooth);
}
vec4 material(Surface s) {
  vec2 at = s.local.xy + s.extra.xy;
  float fold = wave(at.x * 0.21 + at.y * 0.1 + 0.55 * wave(at.y * 0.075 - at.x * 0.04));
  float lamp = 1.0 / (1.0 + dot(at, at) * 0.022);
  float pile = speckle();
  return vec4(s.colour.rgb * 0.7 + vec3(0.27, 0.05, 0.3) * lamp * (0.25 + 0.75 * fold * fold) * (0.93 + 0.14 * pile), 1.0);
})"};

class Panel {
 public:
  Panel(const Rect& rect, scene::DrawList& list, bool lit = false) : rect_(rect), list_(list) {
    list.add(
        scene::box(rect, 0.22f, faded(lit ? rgb(0x3b1a52) : rgb(0x0d0415), 0.8f), faded(gilt, lit ? 1 : 0.55f), 0.02f));
  }

  Vec2 at(float across, float down) const { return rect_.corner() + rect_.size() * Vec2(across, down); }

  void write(std::string text, float down, float size, scene::Colour colour, float across = 0.5f) const {
    list_.add(scene::Label{.text = std::move(text),
                           .at = {at(across, down), 0},
                           .size = size,
                           .colour = colour,
                           .max_width = rect_.width - 0.4f});
  }

  void bar(float down, float share, scene::Colour colour) const {
    const Rect track = Rect::around(at(0.5f, down), {rect_.width - 0.6f, 0.14f});
    list_.add(scene::box(track, 1, faded(ivory, 0.14f)));
    if (share > 0)
      list_.add(scene::box({track.x, track.y, track.width * std::min(share, 1.0f), track.height}, 1, colour));
  }

 private:
  Rect rect_;
  scene::DrawList& list_;
};

void draw_clock(const State& state, const Panel& panel) {
  const int seconds = (state.ticks_left + ticks_per_second - 1) / ticks_per_second;
  const bool urgent = seconds <= 10;
  panel.write(urgent ? "hurry!" : "time", 0.17f, 0.19f, gilt);
  panel.write(fmt::format("{}:{:02}", seconds / 60, seconds % 60), 0.48f, 0.5f, urgent ? rgb(0xff7a7a) : ivory);
  panel.bar(0.8f, static_cast<float>(state.ticks_left) / classic_ticks, urgent ? rgb(0xff5555) : gilt);
}

void draw_level(const State& state, const Panel& panel, scene::DrawList& list) {
  const Target target = target_of(state.level);
  const bool collecting = target.kind != no_kind;
  const std::string count = fmt::format("{} / {}", std::min(state.progress, target.amount), target.amount);
  panel.write(fmt::format("level {}: {}", state.level, collecting ? "collect" : "points"), 0.15f, 0.17f, gilt);
  panel.write(count, 0.39f, 0.27f, ivory, collecting ? 0.62f : 0.5f);
  if (collecting) draw_jewels(std::array{Pose{{target.kind}, panel.at(0.18f, 0.39f), Vec2(0.68f)}}, 0, list);
  panel.bar(0.62f, static_cast<float>(state.progress) / static_cast<float>(target.amount),
            collecting ? colour_of(target.kind) : gilt);
  panel.write(fmt::format("{} move{} left", state.moves_left, state.moves_left == 1 ? "" : "s"), 0.82f, 0.2f,
              state.moves_left <= 3 ? rgb(0xff7a7a) : ivory);
}

void draw_hint_button(const play::Frame& frame, const Panel& panel) {
  const bool by_button = frame.live != nullptr && frame.live->by_buttons();
  panel.write("hint", 0.42f, 0.4f, ivory);
  panel.write(by_button ? std::string(frame.secondary_name) : "press here", 0.74f, 0.16f, gilt);
}

}  // namespace

void draw_setting(const Layout& layout, scene::DrawList& list) {
  list.begin({layout.camera, rgb(0x0f0518)});
  // The cloth is four strips round the tray: it is the costliest thing to paint, and the tray would hide it.
  const Rect view = layout.camera.visible().inset(-0.5f);
  for (const Rect& strip :
       {Rect{view.x, view.y, view.width, -view.y}, Rect{view.x, side, view.width, view.bottom() - side},
        Rect{view.x, -1, -view.x, side + 2}, Rect{side, -1, view.right() - side, side + 2}}) {
    scene::Shape cloth = scene::box(strip, 0, velvet);
    cloth.extra = {strip.centre() - board_rect.centre(), 0};
    list.add(cloth, {&draped});
  }
  for (Cell cell = 0; cell < cell_count; ++cell) {
    if ((column_of(cell) + row_of(cell)) % 2 == 0)
      list.add(scene::box(Rect::around(centre_of(cell), Vec2(1)), 0, rgb(0x1d0d2b)));
  }
  const Rect rim = board_rect.inset(-0.06f);
  const std::array corners{rim.corner(), Vec2(rim.right(), rim.y), rim.corner() + rim.size(),
                           Vec2(rim.x, rim.bottom())};
  const std::array shades{rgb(0xffe6a3), rgb(0xc7953a), rgb(0x8a6020), rgb(0xc7953a)};
  for (std::size_t i = 0; i < 4; ++i) {
    list.add(scene::Stroke{{corners[i], 0}, 0.12f, {corners[(i + 1) % 4], 0}, 1, shades[i], shades[(i + 1) % 4]});
  }
}

void draw_readouts(const State& state, std::int64_t shown_score, const Layout& layout, const play::Frame& frame,
                   scene::DrawList& list) {
  const Panel score(layout.score, list);
  score.write("score", 0.17f, 0.19f, gilt);
  score.write(std::to_string(shown_score), 0.48f, 0.5f, shown_score > state.score ? rgb(0xff7a7a) : ivory);
  if (const play::Goal& goal = frame.goal; goal.score > 0) {
    score.write(state.score > goal.score ? fmt::format("{} beaten!", goal.score)
                                         : fmt::format("{} {}", goal.name(), goal.score),
                0.8f, 0.19f, gilt);
  }
  const bool hovered = frame.live != nullptr && layout.gauge.contains(layout.camera.pick(frame.live->pointer.at));
  const Panel gauge(layout.gauge, list, state.mode == Mode::zen && hovered);
  if (state.mode == Mode::classic) draw_clock(state, gauge);
  if (state.mode == Mode::arcade) draw_level(state, gauge, list);
  if (state.mode == Mode::zen) draw_hint_button(frame, gauge);
}

void draw_ending(const State& state, scene::DrawList& list) {
  const Panel panel(Rect::around(board_rect.centre(), {7, 1.8f}), list, true);
  panel.write(state.mode == Mode::classic ? "Time's up" : "Out of moves", 0.5f, 0.55f, ivory);
}

}  // namespace gems
