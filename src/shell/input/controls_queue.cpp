#include "shell/input/controls_queue.h"

namespace shell {
namespace {

// Returns true if this is a new press.
template <class Button>
bool track(std::set<Button>& down, Button button, bool is_down) {
  if (is_down) return down.insert(button).second;
  down.erase(button);
  return false;
}

}  // namespace

std::optional<play::Device> device_of(const Event& event) {
  using play::Device;
  if (const auto* pointer = std::get_if<PointerEvent>(&event)) return pointer->finger ? Device::touch : Device::mouse;
  if (const auto* key = std::get_if<KeyEvent>(&event); key && key->down) return Device::keyboard;
  if (std::holds_alternative<PadButtonEvent>(event)) return Device::gamepad;
  const auto* stick = std::get_if<PadStickEvent>(&event);
  if (stick != nullptr && without_dead_zone(stick->tilt) != core::Vec2(0)) return Device::gamepad;
  return std::nullopt;
}

void ControlsQueue::reset(const Bindings& bindings, play::Device device, std::optional<core::Vec2> mouse) {
  waiting_.clear();
  tracker_ = {.bindings = bindings, .controls = {.device = device}};
  if (mouse && device == play::Device::mouse) tracker_.controls.pointer = {.at = *mouse, .moved = true};
}

play::Controls ControlsQueue::take(Time tick) {
  for (; !waiting_.empty() && waiting_.front().first <= tick; waiting_.pop_front()) {
    tracker_.apply(waiting_.front().second);
  }
  play::Controls taken = tracker_.controls;
  tracker_.controls.presses.clear();
  tracker_.controls.pointer = {.at = taken.pointer.at, .finger = taken.pointer.finger, .down = taken.pointer.down};
  return taken;
}

play::Controls ControlsQueue::latest() const {
  Tracker ahead = tracker_;
  for (const auto& [time, event] : waiting_) ahead.apply(event);
  return ahead.controls;
}

void ControlsQueue::Tracker::apply(const Event& event) {
  controls.device = device_of(event).value_or(controls.device);
  std::optional<play::Action> pressed;
  if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
    return apply(*pointer);
  }
  if (const auto* side = std::get_if<SidePressEvent>(&event)) controls.pointer.side_pressed = side->at;
  if (const auto* key = std::get_if<KeyEvent>(&event)) {
    if (track(keys_down, key->key, key->down) && !key->repeat) pressed = bindings.action_of(key->key);
  } else if (const auto* button = std::get_if<PadButtonEvent>(&event)) {
    if (track(buttons_down, button->button, button->down)) pressed = action_of(button->button);
  } else if (const auto* stick = std::get_if<PadStickEvent>(&event)) {
    controls.stick = without_dead_zone(stick->tilt);
    const std::optional<play::Action> direction = stick_direction(stick->tilt, stick_pushed);
    if (direction != stick_pushed) pressed = direction;
    stick_pushed = direction;
  }
  if (pressed) controls.presses.push_back(*pressed);
  note_held();
}

void ControlsQueue::Tracker::apply(const PointerEvent& event) {
  using Kind = PointerEvent::Kind;
  play::Pointer& pointer = controls.pointer;
  if (event.kind == Kind::cancel) {
    pointer.down = false;
    return;
  }
  if (pointer.down && event.kind != Kind::down) pointer.dragged += event.at - pointer.at;
  if (event.kind == Kind::down) pointer.pressed = event.at;
  if (event.kind == Kind::up && pointer.down) pointer.released = event.at;
  if (event.kind != Kind::move) pointer.down = event.kind == Kind::down;
  pointer.at = event.at;
  pointer.finger = event.finger;
  pointer.moved = true;
}

void ControlsQueue::Tracker::note_held() {
  controls.held = {};
  const auto hold = [this](std::optional<play::Action> action) {
    if (action) controls.held[static_cast<std::size_t>(*action)] = true;
  };
  for (const Key key : keys_down) hold(bindings.action_of(key));
  for (const PadButton button : buttons_down) hold(action_of(button));
}

}  // namespace shell
