#pragma once

#include "curveball/rules/rules.h"
#include "curveball/view/aim.h"
#include "play/frame.h"
#include "play/game.h"
#include "scene/draw_list.h"

namespace curveball {

inline const play::Choice trail_choice{.id = "trail", .label = "trail", .initial = 1};

class View {
 public:
  Input read(const play::Controls& controls, const State& state) { return aim_.read(controls, state); }
  void react(const State& state, const Events& events, scene::Cues& cues);
  void draw(const State& previous, const State& current, const play::Frame& frame, scene::DrawList& list) const;

 private:
  void draw_ball_and_trail(const State& current, core::Vec3 ball, float since_tick, const play::Frame& frame,
                           scene::DrawList& list) const;

  Aim aim_;
  std::vector<core::Vec3> trail_;  // Where the ball was on the last few ticks, newest first.
  int frames_before_first_serve_ = 0;
  int frames_since_winning_ = 0;
};

}  // namespace curveball
