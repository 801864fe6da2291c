#pragma once

#include "bat/view/layout.h"
#include "play/controls.h"

namespace bat {

// The page at dawn: the night's summary, and the upgrades that its catch can buy.
class Roost {
 public:
  Order read(const play::Controls& controls);
  void draw(const State& state, const Layout& layout, float seconds, scene::DrawList& list) const;

 private:
  std::size_t focus_ = 0;
  int ticks_ = 0;
};

}  // namespace bat
