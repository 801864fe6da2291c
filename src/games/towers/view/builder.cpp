#include "towers/view/builder.h"

namespace towers {
namespace {

using play::Action;

constexpr int first_repeat_ticks = 7;
constexpr std::size_t most_waiting_commands = 128;

int sign(int value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }

Command command_of(Brush brush) {
  return std::array{Command::paint, Command::erase, Command::move_destination}[static_cast<std::size_t>(brush)];
}

}  // namespace

Input Builder::read(const play::Controls& controls, const State& state) {
  const Layout layout(controls.area, true, desk_.zoom_on);
  if (desk_.selected_tower(state) == nullptr) desk_.selected.reset();
  if (controls.pointer.moved) read_pointer(controls.pointer, layout, state);
  read_buttons(controls, layout, state);
  if (controls.by_buttons()) desk_.cursor_shown = !desk_.focused_button;
  if (desk_.commands.size() > most_waiting_commands) desk_.commands.resize(most_waiting_commands);
  if (desk_.commands.empty()) return {};
  const Input next = desk_.commands.front();
  desk_.commands.pop_front();
  return next;
}

void Builder::read_pointer(const play::Pointer& pointer, const Layout& layout, const State& state) {
  if (pointer.pressed) press_pointer(*pointer.pressed, pointer.finger, layout, state);
  const bool over_field = layout.over_field(pointer.at);
  if (drag_ == Drag::panning && desk_.zoom_on) {
    desk_.zoom_on = layout.field.pick(layout.field.viewport.centre() - pointer.dragged);
  } else if (over_field) {
    desk_.cursor = layout.field.pick(pointer.at);
  }
  desk_.cursor_shown = over_field && (pointer.down || !pointer.finger || state.sandbox);
  desk_.focused_button =
      pointer.finger ? std::nullopt : scene::widget_at(buttons_of(desk_, state, layout), layout.page.pick(pointer.at));
  if (drag_ == Drag::laying) lay_towards_cursor(state);
  // Lifting a finger outside the field is the way to change one's mind.
  if (drag_ == Drag::aiming && pointer.released && over_field) press_field(state);
  if (!pointer.down && !dragging_by_key_) drag_ = Drag::nothing;
}

void Builder::press_pointer(Vec2 pixel, bool finger, const Layout& layout, const State& state) {
  drag_ = Drag::nothing;
  if (!layout.over_field(pixel)) {
    // A mouse drags the cursor to the edge on its way here, and that is no place to zoom in on.
    desk_.cursor = worked_at_;
    const std::vector<scene::Widget> buttons = buttons_of(desk_, state, layout);
    if (const auto index = scene::widget_at(buttons, layout.page.pick(pixel))) press_button(buttons[*index]);
    return;
  }
  desk_.cursor = layout.field.pick(pixel);
  // A finger cannot hover, so on open ground it aims first and builds as it lifts.
  if (finger && !state.sandbox && desk_.tool && state.tower_on(desk_.cell()) == nullptr) {
    drag_ = Drag::aiming;
    desk_.selected.reset();
  } else {
    press_field(state);
  }
}

void Builder::read_buttons(const play::Controls& controls, const Layout& layout, const State& state) {
  for (const Action action : controls.presses) push(action, layout, state);
  const Vec2 way = glm::round(controls.direction());
  ticks_pushing_ = way != Vec2(0) && controls.presses.empty() ? ticks_pushing_ + 1 : 0;
  if (ticks_pushing_ >= first_repeat_ticks && !desk_.focused_button) move_cursor(way);
  if (!dragging_by_key_) return;
  if (drag_ == Drag::laying) lay_towards_cursor(state);
  dragging_by_key_ = controls.active(Action::primary);
  if (!dragging_by_key_) drag_ = Drag::nothing;
}

void Builder::push(Action action, const Layout& layout, const State& state) {
  const std::vector<scene::Widget> buttons = buttons_of(desk_, state, layout);
  std::optional<std::size_t>& focus = desk_.focused_button;
  if (focus >= buttons.size()) focus = 0;
  if (action == Action::secondary) {
    // To the panel and back. With a tower selected, its own buttons are the likely errand.
    const std::size_t errand = buttons.size() > first_tower_button
                                   ? first_tower_button
                                   : static_cast<std::size_t>(desk_.tool.value_or(TowerKind::gun));
    focus = focus ? std::nullopt : std::optional(errand);
  } else if (action == Action::primary && focus) {
    press_button(buttons[*focus]);
    if (focus < tower_kind_count && !state.sandbox) focus.reset();
  } else if (action == Action::primary) {
    press_field(state);
    dragging_by_key_ = true;
  } else if (action <= Action::right && focus) {
    focus = scene::neighbour(buttons, *focus, *play::way_of(action)).value_or(*focus);
  } else if (action <= Action::right) {
    move_cursor(*play::way_of(action));
  }
}

void Builder::move_cursor(Vec2 way) {
  desk_.cursor = glm::clamp(centre_of(desk_.cell()) + way * cell_size, cell_size / 2, field_rect.width - cell_size / 2);
  worked_at_ = desk_.cursor;
  if (desk_.zoom_on) desk_.zoom_on = desk_.cursor;
}

void Builder::press_button(const scene::Widget& button) {
  ++button_presses_;
  button.press();
}

// Pressing a tower selects it, and dragging on from there lays a wall beside it.
void Builder::press_field(const State& state) {
  drag_ = Drag::laying;
  worked_at_ = desk_.cursor;
  if (state.sandbox) {
    last_laid_ = desk_.cell();
    if (!desk_.brush) drag_ = Drag::panning;
    if (desk_.brush) desk_.commands.push_back({command_of(*desk_.brush), last_laid_.x, last_laid_.y});
    return;
  }
  const Tower* tower = state.tower_on(desk_.cell());
  desk_.selected = tower != nullptr ? std::optional(tower->at) : std::nullopt;
  last_laid_ = desk_.selected.value_or(desk_.site());
  if (!desk_.tool) drag_ = Drag::panning;
  if (desk_.tool && tower == nullptr)
    desk_.commands.push_back({Command::build, last_laid_.x, last_laid_.y, *desk_.tool});
}

// Each new tower touches the last, however fast the drag, so that the wall has no gaps.
void Builder::lay_towards_cursor(const State& state) {
  const int stride = state.sandbox ? 1 : 2;
  const Point to = state.sandbox ? desk_.cell() : desk_.site();
  while (state.sandbox ? desk_.brush.has_value() : desk_.tool.has_value()) {
    const Point gap{to.x - last_laid_.x, to.y - last_laid_.y};
    const bool across = std::abs(gap.x) > std::abs(gap.y);
    if (std::abs(across ? gap.x : gap.y) < stride) return;
    // It drifts sideways only when the pointer has clearly left the line.
    const auto drift = [stride](int by) { return stride == 2 && std::abs(by) >= 2 ? sign(by) : 0; };
    last_laid_ =
        last_laid_ + (across ? Point{sign(gap.x) * stride, drift(gap.y)} : Point{drift(gap.x), sign(gap.y) * stride});
    const Command command = state.sandbox ? command_of(*desk_.brush) : Command::build;
    desk_.commands.push_back({command, last_laid_.x, last_laid_.y, desk_.tool.value_or(TowerKind::gun)});
    desk_.selected.reset();
  }
}

}  // namespace towers
