#pragma once

#include "bat/view/layout.h"
#include "play/controls.h"

namespace bat {

// Turns any device into flight. The bat heads for the mouse, and a finger is a stick that centres where it lands.
class Steering {
 public:
  static constexpr float finger_throw = 55;

  Input read(const play::Controls& controls);

  // On the page, while a finger steers.
  std::optional<Vec2> anchor() const { return anchor_; }

 private:
  void follow_mouse(const play::Controls& controls);
  Vec2 read_finger(const play::Pointer& pointer, const Layout& layout, Input& input);

  Vec2 keys_{0};
  std::optional<Vec2> anchor_;
  int ticks_down_ = 0;
  int chirp_ticks_left_ = 0;
  int dash_ticks_left_ = 0;
  std::optional<Vec2> mouse_rest_;
  std::optional<Vec2> mouse_tilt_;  // While the mouse steers.
};

}  // namespace bat
