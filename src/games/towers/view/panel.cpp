#include "towers/view/panel.h"

#include <fmt/core.h>

#include "towers/rules/combat.h"
#include "towers/view/sounds.h"

namespace towers {
namespace {

constexpr std::array<std::string_view, tower_kind_count> jobs{"cheap, so build walls of it",
                                                              "splashes a crowd on the ground",
                                                              "slows all that is near",
                                                              "reaches far, and pierces armour; ground only",
                                                              "shoots only fliers, which ignore the maze",
                                                              "strengthens the towers around it"};

void write(std::string text, Vec2 at, float size, Colour colour, float width, scene::DrawList& list) {
  list.add(scene::Label{.text = std::move(text), .at = {at, 0}, .size = size, .colour = colour, .max_width = width});
}

void write_lines(const Message& message, const Rect& rect, float size, scene::DrawList& list) {
  constexpr float line_height = 14;
  const std::vector<std::string> lines = scene::wrap(message.text, {}, size, rect.width);
  Vec2 at = rect.centre() - Vec2(0, line_height * (static_cast<float>(lines.size()) + 1) / 2);
  for (const std::string& line : lines) write(line, at += Vec2(0, line_height), size, message.colour, rect.width, list);
}

std::string describe(TowerKind kind, int level, int boost) {
  const std::string job = fmt::format("{}{}: {}.", name_of(kind), level > 0 ? fmt::format(" +{}", level) : "",
                                      jobs[static_cast<std::size_t>(kind)]);
  if (kind == TowerKind::booster) return fmt::format("{} +{}% damage.", job, boost_percent(level));
  const int per_second = damage_of(kind, level) * (100 + boost) * beats_per_second / (100 * spec_of(kind).reload);
  return fmt::format("{} It deals {} a second{}.", job, per_second, boost > 0 ? ", boosted" : "");
}

std::optional<std::string> lesson(const State& state, const play::Frame& frame) {
  const play::Device device = frame.live->device;
  const bool with_keys = frame.live->by_buttons();
  if (state.wave == 0 && state.towers.empty()) {
    const std::string how = with_keys                       ? fmt::format("Press {}", frame.primary_name)
                            : device == play::Device::touch ? "Touch the field and lift"
                                                            : "Click";
    return fmt::format("Creeps will follow the dashed line. {} to put a gun in their way.", how);
  }
  if (state.wave == 0 && state.towers.size() < 8) {
    return fmt::format("Towers are the maze. {} to lay a wall, and make the route long.",
                       with_keys ? "Hold that down and move" : "Drag from a tower");
  }
  if (state.wave == 0) {
    return with_keys ? fmt::format("Press {} for these buttons, and start the first wave.", frame.secondary_name)
                     : "Good. Start the first wave when you are ready.";
  }
  if (state.wave == 1)
    return "Each kill pays. Select a tower to upgrade it, and press \"hold\" to stop time while you build.";
  return std::nullopt;
}

// About the controls that nothing on the screen suggests.
std::string hint(const Desk& desk, const State& state, const play::Frame& frame) {
  if (frame.live->by_buttons())
    return fmt::format("{}: to the {}", frame.secondary_name, desk.focused_button ? "field" : "buttons");
  if (!desk.zoom_on || !desk.tool || state.sandbox) return "";
  return fmt::format("To look around, press \"{}\" to put it down, then drag.", name_of(*desk.tool));
}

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
    write(readouts[i].first, at, 6, palette::pale, rect.width / 4, list);
    write(readouts[i].second, at + Vec2(0, 16), 10, colours[i], rect.width / 4 - 9, list);
  }
}

// A label may have a second, smaller line.
void draw_label(const scene::Widget& button, scene::DrawList& list) {
  const std::size_t gap = button.label.find('\n');
  const bool two_lines = gap != std::string::npos;
  const float width = button.rect.width - 14;
  write(button.label.substr(0, gap), button.rect.centre() - Vec2(0, two_lines ? 7 : 0), 7.5f, palette::chalk, width,
        list);
  if (two_lines) write(button.label.substr(gap + 1), button.rect.centre() + Vec2(0, 7), 7, palette::gold, width, list);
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
    write(std::string(name_of(tool.kind)), tool.at + Vec2(0, 16.5f), 6, scene::faded(palette::chalk, tool.opacity), 50,
          list);
    write(fmt::format("${}", spec_of(tool.kind).cost), tool.at + Vec2(0, 26), 6,
          scene::faded(palette::gold, tool.opacity), 50, list);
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

std::string explain(Objection objection) {
  constexpr std::array reasons{"That is off the field.",      "That spot is taken.",
                               "A creep is in the way.",      "That would close the last route.",
                               "That would wall a creep in.", "Not enough gold."};
  return reasons[static_cast<std::size_t>(objection)];
}

Message advice(const Desk& desk, const State& state, const play::Frame& frame) {
  if (const Tower* tower = desk.selected_tower(state)) {
    const Tower* booster = booster_of(state, *tower);
    const int boost = booster != nullptr ? boost_percent(booster->level) : 0;
    if (desk.focused_button == first_tower_button && tower->level < top_level)
      return {"Upgrade to " + describe(tower->kind, tower->level + 1, boost), palette::gold};
    if (state.wave > 0 || state.towers.size() >= 8) return {describe(tower->kind, tower->level, boost)};
  }
  if (desk.focused_button && *desk.focused_button < tower_kind_count)
    return {describe(static_cast<TowerKind>(*desk.focused_button), 0, 0)};
  const bool exploring = desk.tool && desk.tool != TowerKind::gun;
  if (const auto words = frame.live != nullptr && !exploring ? lesson(state, frame) : std::nullopt)
    return {*words, palette::good};
  if (state.paused) return {"Time is held. Build as you like, then press \"go\".", palette::gold};
  if (desk.tool) return {describe(*desk.tool, 0, 0)};
  return {desk.zoom_on ? "Drag to look around, or select a tower." : "Select a tower, or pick one to build."};
}

void draw_panel(const Desk& desk, const State& state, const Message& message, const Layout& layout,
                const play::Frame& frame, scene::DrawList& list) {
  Desk untouched = desk;
  const std::vector<scene::Widget> buttons = buttons_of(untouched, state, layout);
  for (std::size_t i = 0; i < buttons.size(); ++i)
    scene::draw_plate(buttons[i], {.focused = desk.focused_button == i}, theme(), list);
  if (!state.sandbox) draw_tools(state, buttons, list);
  for (const scene::Widget& button : buttons) draw_label(button, list);
  if (state.sandbox) write("flow field", layout.status.centre(), 13, palette::chalk, layout.status.width, list);
  if (!state.sandbox) draw_status(state, layout.status, list);
  write_lines(message, layout.message, 7.5f, list);
  // The row is free until a tower is selected.
  if (frame.live != nullptr && buttons.size() <= first_tower_button)
    write_lines({hint(desk, state, frame)}, layout.rows[0].inset(4), 6.5f, list);
}

}  // namespace towers
