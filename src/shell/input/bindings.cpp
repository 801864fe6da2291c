#include "shell/input/bindings.h"

namespace shell {

using play::Action;

std::optional<Action> Bindings::action_of(Key key) const {
  if (key == keys::escape) return Action::pause;
  for (std::size_t i = 0; i < pairs.size() && key != keys::none; ++i) {
    if (pairs[i][0] == key || pairs[i][1] == key) return static_cast<Action>(i);
  }
  return std::nullopt;
}

void Bindings::bind(Action action, std::size_t slot, Key key) {
  Key& place = pairs[static_cast<std::size_t>(action)][slot];
  const Key replaced = place;
  for (Pair& pair : pairs) std::replace(pair.begin(), pair.end(), key, replaced);
  place = key;
}

bool can_be_bound(Key key) { return key != keys::none && key != keys::escape && key != keys::f3 && key != keys::f11; }

std::optional<Action> action_of(PadButton button) {
  switch (button) {
    case PadButton::a: return Action::primary;
    case PadButton::b:
    case PadButton::x: return Action::secondary;
    case PadButton::start: return Action::pause;
    case PadButton::up: return Action::up;
    case PadButton::down: return Action::down;
    case PadButton::left: return Action::left;
    case PadButton::right: return Action::right;
    case PadButton::y: break;
  }
  return std::nullopt;
}

core::Vec2 without_dead_zone(core::Vec2 tilt) {
  constexpr float dead_zone = 0.2f;
  const float length = glm::length(tilt);
  if (length <= dead_zone) return core::Vec2(0);
  return tilt / length * std::min((length - dead_zone) / (1 - dead_zone), 1.0f);
}

// It takes more to enter a direction than to stay in it, so a shaky thumb presses only once.
std::optional<Action> stick_direction(core::Vec2 tilt, std::optional<Action> before) {
  const std::array<float, 4> pushes{-tilt.y, tilt.y, -tilt.x, tilt.x};
  const auto* const strongest = std::max_element(pushes.begin(), pushes.end());
  if (before && pushes[static_cast<std::size_t>(*before)] > std::max(0.4f, *strongest - 0.15f)) return before;
  if (*strongest < 0.6f) return std::nullopt;
  return static_cast<Action>(strongest - pushes.begin());
}

}  // namespace shell
