#pragma once

#include "play/frame.h"
#include "play/lingering.h"
#include "towers/view/blueprint.h"

namespace towers {

// The marks that events leave for a moment, and the way each tower last fired.
class Effects {
 public:
  // Call once a tick.
  void react(const Events& events);
  Vec2 aim_of(const Tower& tower) const;
  void draw(const play::Frame& frame, scene::DrawList& list) const;

 private:
  play::Lingering<Event> marks_;
  std::array<Vec2, std::size_t{side + 1} * (side + 1)> aims_{};
};

}  // namespace towers
