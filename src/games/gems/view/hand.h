#pragma once

#include <deque>

#include "gems/rules/rules.h"
#include "play/controls.h"

namespace gems {

// Picks gems up and moves them, by pointer or by cursor.
class Hand {
 public:
  Input read(const play::Controls& controls);

  std::optional<Cell> held() const { return held_; }
  Cell cursor() const { return cursor_; }

 private:
  void read_pointer(const play::Pointer& pointer, core::Vec2 pressed_at, core::Vec2 now_at);
  void push(play::Action action);
  void move_held_to(Cell cell);

  std::optional<Cell> held_;
  Cell cursor_ = cell_at(3, 3);
  std::optional<core::Vec2> drag_start_;
  bool puts_down_on_release_ = false;
  int ticks_pushing_ = 0;
  std::deque<Move> moves_;  // The rules take one a tick.
};

}  // namespace gems
