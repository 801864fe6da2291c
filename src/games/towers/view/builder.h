#pragma once

#include "towers/view/desk.h"

namespace towers {

// Works the desk by pointer, or by a cursor that keys and pads move over the field and the panel.
class Builder {
 public:
  Input read(const play::Controls& controls, const State& state);

  const Desk& desk() const { return desk_; }
  int button_presses() const { return button_presses_; }

 private:
  // What holding the button down is doing.
  enum class Drag { nothing, aiming, laying, panning };

  void read_pointer(const play::Pointer& pointer, const Layout& layout, const State& state);
  void press_pointer(Vec2 pixel, bool finger, const Layout& layout, const State& state);
  void read_buttons(const play::Controls& controls, const Layout& layout, const State& state);
  void push(play::Action action, const Layout& layout, const State& state);
  void move_cursor(Vec2 way);
  void press_button(const scene::Widget& button);
  void press_field(const State& state);
  void lay_towards_cursor(const State& state);

  Desk desk_;
  Drag drag_ = Drag::nothing;
  bool dragging_by_key_ = false;
  Point last_laid_;
  Vec2 worked_at_ = desk_.cursor;  // Where the cursor was last put on purpose.
  int ticks_pushing_ = 0;
  int button_presses_ = 0;
};

}  // namespace towers
