#include "towers/view/desk.h"

#include <fmt/core.h>

#include "towers/rules/building.h"
#include "towers/rules/rules.h"

namespace towers {
namespace {

class Buttons {
 public:
  Buttons(Desk& desk, const Layout& layout) : desk_(desk), layout_(layout) {}

  void add(const Rect& rect, std::string label, std::function<void()> press, bool selected = false) {
    all.push_back({.kind = scene::Widget::Kind::link,
                   .rect = rect,
                   .label = std::move(label),
                   .selected = selected,
                   .press = std::move(press)});
  }

  void add_tool(int index, std::string label, std::function<void()> press, bool selected) {
    const int columns = layout_.wide ? 3 : 6;
    const Vec2 size = layout_.tools.size() / Vec2(columns, 6 / columns);
    add(Rect{layout_.tools.x, layout_.tools.y, size.x, size.y}.moved(size * Vec2(index % columns, index / columns)),
        std::move(label), std::move(press), selected);
  }

  Rect third(std::size_t row, float index) const {
    const Rect& rect = layout_.rows[row];
    return {rect.x + rect.width / 3 * index, rect.y, rect.width / 3, rect.height};
  }

  std::function<void()> order(Command command, Point at = {}) const {
    return [&desk = desk_, command, at] { desk.commands.push_back({command, at.x, at.y}); };
  }

  void add_zoom() {
    const auto toggle = [&desk = desk_] { desk.zoom_on = desk.zoom_on ? std::nullopt : std::optional(desk.cursor); };
    add(third(2, 2), "zoom", toggle, desk_.zoom_on.has_value());
  }

  std::vector<scene::Widget> all;

 private:
  Desk& desk_;
  const Layout& layout_;
};

void add_sandbox_buttons(Desk& desk, const Sandbox& sandbox, Buttons& buttons) {
  for (const Brush brush : {Brush::wall, Brush::eraser, Brush::destination}) {
    const auto pick = [&desk, brush] {
      desk.brush = desk.zoom_on && desk.brush == brush ? std::nullopt : std::optional(brush);
    };
    buttons.add_tool(static_cast<int>(brush), std::string(name_of(brush)), pick, desk.brush == brush);
  }
  buttons.add_tool(
      3, "heat", [&desk] { desk.shows_heat = !desk.shows_heat; }, desk.shows_heat);
  buttons.add_tool(
      4, "arrows", [&desk] { desk.shows_arrows = !desk.shows_arrows; }, desk.shows_arrows);
  buttons.add_tool(5, sandbox.four_moves ? "4 moves" : "8 moves", buttons.order(Command::switch_moves), false);
  buttons.add(buttons.third(2, 1), "clear", buttons.order(Command::clear));
}

void add_tower_buttons(const State& state, const Tower& tower, Buttons& buttons) {
  const std::string upgrade =
      tower.level < top_level ? fmt::format("upgrade\n${}", upgrade_cost(tower.kind, tower.level)) : "top\nlevel";
  buttons.add(buttons.third(0, 0), upgrade, buttons.order(Command::upgrade, tower.at));
  buttons.add(buttons.third(0, 1), fmt::format("{}\n+${}", tower.has_fired ? "sell" : "undo", refund_for(state, tower)),
              buttons.order(Command::sell, tower.at));
  if (tower.kind == TowerKind::frost || tower.kind == TowerKind::booster) return;
  buttons.add(buttons.third(0, 2), fmt::format("aim at\n{}", name_of(tower.targeting)),
              buttons.order(Command::retarget, tower.at));
}

std::string wave_label(const State& state) {
  if (state.wave == last_endless_wave) return "the last wave";
  const int next = state.wave + 1;
  const std::string preview = fmt::format("next: {} {}", count_of_wave(next), name_of(kind_of_wave(next)));
  if (state.wave == 0) return preview + "\nstart the first wave";
  if (!can_call_wave(state)) return preview + "\nwaiting for room";
  return fmt::format("{}\nin {} s, or call now +${}", preview, state.beats_to_wave / beats_per_second + 1,
                     early_bonus(state));
}

}  // namespace

Point Desk::cell() const {
  const glm::ivec2 at = glm::clamp(cursor / cell_size, 0.0f, side - 1.0f);
  return {at.x, at.y};
}

Point Desk::site() const {
  const glm::ivec2 at = glm::clamp(cursor / cell_size - 0.5f, 0.0f, side - 2.0f);
  return {at.x, at.y};
}

std::vector<scene::Widget> buttons_of(Desk& desk, const State& state, const Layout& layout) {
  Buttons buttons(desk, layout);
  if (state.sandbox) {
    add_sandbox_buttons(desk, *state.sandbox, buttons);
    buttons.add_zoom();
    return buttons.all;
  }
  for (int index = 0; index < tower_kind_count; ++index) {
    const auto kind = static_cast<TowerKind>(index);
    const auto pick = [&desk, kind] {
      desk.tool = desk.tool == kind ? std::nullopt : std::optional(kind);
      desk.selected.reset();
    };
    buttons.add_tool(index, "", pick, desk.tool == kind);
  }
  buttons.add(layout.rows[1], wave_label(state), buttons.order(Command::call_wave));
  buttons.add(buttons.third(2, 0), state.paused ? "go" : "hold", buttons.order(Command::pause), state.paused);
  buttons.add(buttons.third(2, 1), fmt::format("{}x", state.speed), buttons.order(Command::speed_up), state.speed > 1);
  buttons.add_zoom();
  if (const Tower* tower = desk.selected_tower(state); tower != nullptr && tower->dismantling == 0)
    add_tower_buttons(state, *tower, buttons);
  return buttons.all;
}

}  // namespace towers
