#pragma once

#include "gems/view/effects.h"
#include "gems/view/hand.h"
#include "scene/sound.h"

namespace gems {

class View {
 public:
  Input read(const play::Controls& controls, const State& /*state*/) { return hand_.read(controls); }
  void react(const State& state, const Events& events, scene::Cues& cues);
  void draw(const State& previous, const State& current, const play::Frame& frame, scene::DrawList& list) const;

 private:
  void draw_markers(const State& state, const play::Frame& frame, const scene::Camera& camera, float seconds,
                    scene::DrawList& list) const;

  Hand hand_;
  std::optional<Cell> held_before_;
  Effects effects_;
  std::optional<std::int64_t> shown_score_;
  int ticks_ = 0;
};

}  // namespace gems
