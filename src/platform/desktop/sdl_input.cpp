#include "desktop/sdl_input.h"

#include "core/text.h"
#include "desktop/files.h"

namespace desktop {
namespace {

using shell::Event;
using shell::PadButton;
using Pointer = shell::PointerEvent;

std::optional<Event> translate_button(const SDL_ControllerButtonEvent& event) {
  const auto as = [&event](PadButton button) { return shell::PadButtonEvent{button, event.state == SDL_PRESSED}; };
  switch (event.button) {
    case SDL_CONTROLLER_BUTTON_A: return as(PadButton::a);
    case SDL_CONTROLLER_BUTTON_B: return as(PadButton::b);
    case SDL_CONTROLLER_BUTTON_X: return as(PadButton::x);
    case SDL_CONTROLLER_BUTTON_Y: return as(PadButton::y);
    case SDL_CONTROLLER_BUTTON_START: return as(PadButton::start);
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return as(PadButton::up);
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return as(PadButton::down);
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return as(PadButton::left);
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return as(PadButton::right);
    default: return std::nullopt;
  }
}

std::optional<Event> translate_window(const SDL_WindowEvent& event) {
  switch (event.event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED: return shell::FocusEvent{true};
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED: return shell::FocusEvent{false};
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED: return shell::RedrawEvent{};
    default: return std::nullopt;
  }
}

shell::FileEvent read_dropped(char* dropped) {
  const fs::path path = dropped;
  SDL_free(dropped);
  shell::FileEvent file{path.filename().string()};
  try {
    // Reading a pipe could block for ever.
    if (fs::exists(path) && !fs::is_regular_file(path)) throw std::runtime_error("it is not a file");
    file.bytes = read_file(path, shell::largest_file);
  } catch (const std::runtime_error& error) {
    file.problem = error.what();
  }
  return file;
}

}  // namespace

void SdlInput::watch_pads() {
  // By position, so that the bottom button accepts on every make of pad.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<Event> SdlInput::translate(const SDL_Event& event, const shell::Display& display) {
  const auto mouse = [&display](Pointer::Kind kind, const auto& at) -> std::optional<Event> {
    if (at.which == SDL_TOUCH_MOUSEID) return std::nullopt;  // SDL's imitation of a finger, which also comes as itself.
    return Pointer{kind, core::Vec2(at.x, at.y) * display.pixel_ratio};
  };
  switch (event.type) {
    case SDL_MOUSEMOTION: return mouse(Pointer::Kind::move, event.motion);
    case SDL_MOUSEBUTTONDOWN:
      if (event.button.button == SDL_BUTTON_RIGHT)
        return shell::SidePressEvent{core::Vec2(event.button.x, event.button.y) * display.pixel_ratio};
      [[fallthrough]];
    case SDL_MOUSEBUTTONUP:
      if (event.button.button != SDL_BUTTON_LEFT) return std::nullopt;
      return mouse(event.type == SDL_MOUSEBUTTONDOWN ? Pointer::Kind::down : Pointer::Kind::up, event.button);
    case SDL_MOUSEWHEEL: return shell::WheelEvent{-event.wheel.preciseY};
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return translate_finger(event.tfinger, display);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      // Alt-tab and its kin belong to the desktop.
      if (event.type == SDL_KEYDOWN && (event.key.keysym.mod & (KMOD_LALT | KMOD_GUI)) != 0) return std::nullopt;
      return shell::KeyEvent{event.key.keysym.scancode, event.type == SDL_KEYDOWN, event.key.repeat != 0,
                             (event.key.keysym.mod & KMOD_SHIFT) != 0};
    case SDL_TEXTINPUT: return shell::TextEvent{event.text.text};
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); return std::nullopt;
    case SDL_CONTROLLERDEVICEREMOVED:
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
      stick_ = {};
      return shell::InterruptionEvent{};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return translate_button(event.cbutton);
    case SDL_CONTROLLERAXISMOTION: return translate_axis(event.caxis);
    case SDL_WINDOWEVENT: return translate_window(event.window);
    case SDL_DROPFILE: return read_dropped(event.drop.file);
    case SDL_DROPTEXT: SDL_free(event.drop.file); return std::nullopt;
    default: return std::nullopt;
  }
}

std::optional<Event> SdlInput::translate_finger(const SDL_TouchFingerEvent& event, const shell::Display& display) {
  // A touchpad reports fingers too, but it is already the mouse.
  const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event.touchId);
  if (type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) return std::nullopt;
  Pointer pointer{Pointer::Kind::move, core::Vec2(event.x, event.y) * display.pixels, true};
  if (event.type == SDL_FINGERDOWN) {
    if (finger_) return shell::SidePressEvent{pointer.at};
    finger_ = event.fingerId;
    pointer.kind = Pointer::Kind::down;
  }
  if (finger_ != event.fingerId) return std::nullopt;
  if (event.type == SDL_FINGERUP) {
    finger_.reset();
    touched_ = true;
    pointer.kind = Pointer::Kind::up;
  }
  return pointer;
}

std::optional<Event> SdlInput::translate_axis(const SDL_ControllerAxisEvent& event) {
  if (event.axis != SDL_CONTROLLER_AXIS_LEFTX && event.axis != SDL_CONTROLLER_AXIS_LEFTY) return std::nullopt;
  stick_[event.axis == SDL_CONTROLLER_AXIS_LEFTX ? 0 : 1] = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
  return shell::PadStickEvent{stick_};
}

}  // namespace desktop
