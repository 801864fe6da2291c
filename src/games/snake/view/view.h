#pragma once

#include "play/frame.h"
#include "scene/draw_list.h"
#include "scene/sound.h"
#include "snake/view/steering.h"

namespace snake {

scene::Lettering handwriting();

class View {
 public:
  Input read(const play::Controls& controls, const State& state);
  void react(const State& state, const Events& events, scene::Cues& cues);
  void draw(const State& previous, const State& current, const play::Frame& frame, scene::DrawList& list) const;

 private:
  void draw_exclamations(const State& state, const play::Frame& frame, int leaf, scene::DrawList& list) const;

  Steering steering_;
  int ticks_ = 0;
  int ended_at_ = 0;
  int ate_at_ = -1000;
  Cell ate_in_ = 0;
};

}  // namespace snake
