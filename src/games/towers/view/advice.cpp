#include "towers/view/advice.h"

#include <fmt/core.h>

#include "towers/rules/combat.h"

namespace towers {
namespace {

constexpr std::array<std::string_view, tower_kind_count> jobs{"cheap, so build walls of it",
                                                              "splashes a crowd on the ground",
                                                              "slows all that is near",
                                                              "reaches far, and pierces armour; ground only",
                                                              "shoots only fliers, which ignore the maze",
                                                              "strengthens the towers around it"};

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

std::string how_to_look_around(std::string_view in_hand) {
  return fmt::format("To look around, press \"{}\" to put it down, then drag.", in_hand);
}

}  // namespace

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

std::string hint(const Desk& desk, const State& state, const play::Frame& frame) {
  if (frame.live->by_buttons())
    return fmt::format("{}: to the {}", frame.secondary_name, desk.focused_button ? "field" : "buttons");
  if (!desk.zoom_on) return "";
  if (state.sandbox) return desk.brush ? how_to_look_around(name_of(*desk.brush)) : "Drag to look around.";
  return desk.tool ? how_to_look_around(name_of(*desk.tool)) : "";
}

}  // namespace towers
