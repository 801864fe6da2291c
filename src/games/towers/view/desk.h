#pragma once

#include <deque>
#include <string_view>

#include "play/controls.h"
#include "scene/widget.h"
#include "towers/view/layout.h"

namespace towers {

enum class Brush { wall, eraser, destination };
constexpr std::array<std::string_view, 3> names(Brush /*tag*/) { return {"wall", "erase", "goal"}; }

// What the player has in hand and is pointing at. None of it is saved, so none of it outlives a game.
struct Desk {
  std::optional<TowerKind> tool = TowerKind::gun;
  std::optional<Brush> brush = Brush::wall;
  std::optional<Point> selected;  // A tower's corner.
  Vec2 cursor{175, 175};          // On the field.
  bool cursor_shown = false;
  std::optional<Vec2> zoom_on;
  bool shows_heat = true;
  bool shows_arrows = true;
  std::optional<std::size_t> focused_button;
  std::deque<Input> commands;  // The rules take one a tick.

  Point cell() const;
  // Where a tower would go.
  Point site() const;
  const Tower* selected_tower(const State& state) const { return selected ? state.tower_on(*selected) : nullptr; }
};

// The panel's buttons, which act on the desk when pressed. The tools come first, and a selected tower's own last.
constexpr std::size_t first_tower_button = tower_kind_count + 4;
std::vector<scene::Widget> buttons_of(Desk& desk, const State& state, const Layout& layout);

}  // namespace towers
