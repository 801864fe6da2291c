#include "towers/view/panel.h"

#include <fmt/core.h>

#include "towers/view/sounds.h"

namespace towers {
namespace {

void draw_status(const State& state, const Rect& rect, scene::DrawList& list) {
  const std::string wave =
      state.wave > final_wave ? std::to_string(state.wave) : fmt::format("{}/{}", state.wave, final_wave);
  const std::array<std::pair<const char*, std::string>, 4> readouts{{{"gold", fmt::format("${}", state.gold)},
                                                                     {"lives", std::to_string(state.lives)},
                                                                     {"wave", wave},
                                                                     {"score", std::to_string(state.score)}}};
  const std::array colours{palette::gold, state.lives <= 5 ? palette::bad : palette::chalk, palette::chalk,
                           palette::chalk};
  for (std::size_t i = 0; i < readouts.size(); ++i) {
    const Vec2 at = rect.corner() + rect.size() * Vec2((static_cast<float>(i) + 0.5f) / 4, 0.25f);
    list.write(readouts[i].first, at, 6, palette::pale, rect.width / 4);
    list.write(readouts[i].second, at + Vec2(0, 16), 10, colours[i], rect.width / 4 - 9);
  }
}

// A label may have a second, smaller line.
void draw_label(const scene::Widget& button, scene::DrawList& list) {
  const std::size_t gap = button.label.find('\n');
  const bool two_lines = gap != std::string::npos;
  const float width = button.rect.width - 14;
  list.write(button.label.substr(0, gap), button.rect.centre() - Vec2(0, two_lines ? 7 : 0), 7.5f, palette::chalk,
             width);
  if (two_lines) list.write(button.label.substr(gap + 1), button.rect.centre() + Vec2(0, 7), 7, palette::gold, width);
}

void draw_tools(const State& state, const std::vector<scene::Widget>& buttons, scene::DrawList& list) {
  const auto pose = [&](int index) {
    const auto kind = static_cast<TowerKind>(index);
    return TowerPose{.kind = kind,
                     .at = buttons[index].rect.centre() - Vec2(0, 9.5f),
                     .opacity = state.gold < spec_of(kind).cost ? 0.4f : 1,
                     .scale = 1.05f};
  };
  for (int index = 0; index < tower_kind_count; ++index) draw_tower_base(pose(index), list);
  for (int index = 0; index < tower_kind_count; ++index) draw_tower_top(pose(index), list);
  for (int index = 0; index < tower_kind_count; ++index) {
    const TowerPose tool = pose(index);
    list.write(std::string(name_of(tool.kind)), tool.at + Vec2(0, 16.5f), 6, scene::faded(palette::chalk, tool.opacity),
               50);
    list.write(fmt::format("${}", spec_of(tool.kind).cost), tool.at + Vec2(0, 26), 6,
               scene::faded(palette::gold, tool.opacity), 50);
  }
}

}  // namespace

const scene::Theme& theme() {
  static const scene::Theme blueprint{.background = palette::paper,
                                      .heading = palette::chalk,
                                      .text = scene::rgb(0xc4dbfb),
                                      .accent = palette::gold,
                                      .button = palette::chalk,
                                      .button_text = palette::paper,
                                      .corner_radius = 3,
                                      .music = &music(),
                                      .effects_gain = 1.3f,
                                      .press_sound = &switch_click};
  return blueprint;
}

void draw_panel(const Desk& desk, const State& state, const Message& message, const Layout& layout,
                const play::Frame& frame, scene::DrawList& list) {
  Desk untouched = desk;
  const std::vector<scene::Widget> buttons = buttons_of(untouched, state, layout);
  for (std::size_t i = 0; i < buttons.size(); ++i)
    scene::draw_plate(buttons[i], {.focused = desk.focused_button == i}, theme(), list);
  if (!state.sandbox) draw_tools(state, buttons, list);
  for (const scene::Widget& button : buttons) draw_label(button, list);
  if (state.sandbox) list.write("flow field", layout.status.centre(), 13, palette::chalk, layout.status.width);
  if (!state.sandbox) draw_status(state, layout.status, list);
  list.write_lines(message.text, layout.message.centre(), 7.5f, message.colour, layout.message.width, 14);
  // The row is free until a tower is selected.
  if (frame.live != nullptr && buttons.size() <= first_tower_button)
    list.write_lines(hint(desk, state, frame), layout.rows[0].centre(), 6.5f, palette::pale, layout.rows[0].width - 8,
                     14);
}

}  // namespace towers
