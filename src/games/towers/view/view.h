#pragma once

#include "towers/view/builder.h"
#include "towers/view/effects.h"
#include "towers/view/panel.h"
#include "towers/view/sounds.h"

namespace towers {

class View {
 public:
  Input read(const play::Controls& controls, const State& state) { return builder_.read(controls, state); }
  void react(const State& state, const Events& events, scene::Cues& cues);
  void draw(const State& previous, const State& current, const play::Frame& frame, scene::DrawList& list) const;

 private:
  // Each returns what the panel should say.
  Message draw_battle(const State& previous, const State& current, const play::Frame& frame, float seconds,
                      scene::DrawList& list) const;
  Message draw_sandbox(const State& state, float seconds, scene::DrawList& list) const;
  void draw_towers(const State& state, scene::DrawList& list) const;
  void draw_banner(const State& state, scene::DrawList& list) const;

  Builder builder_;
  Effects effects_;
  Foley foley_;
  int ticks_ = 0;
  int presses_heard_ = 0;
  std::optional<double> solve_microseconds_;
  Message refusal_;
  int refusal_until_ = 0;
  Message banner_;
  int banner_until_ = 0;
};

}  // namespace towers
