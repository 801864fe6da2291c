#pragma once

#include "example/rules/rules.h"
#include "play/frame.h"
#include "scene/draw_list.h"
#include "scene/sound.h"

namespace example {

class View {
 public:
  static Input read(const play::Controls& controls, const State& state);
  void react(const State& state, const std::vector<Event>& events, scene::Cues& cues);
  void draw(const State& previous, const State& current, const play::Frame& frame, scene::DrawList& list) const;

 private:
  float heading_ = 0;  // Only for the picture, so it is not in the State and is never saved.
};

}  // namespace example
