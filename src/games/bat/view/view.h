#pragma once

#include "bat/view/chase.h"
#include "bat/view/echoes.h"
#include "bat/view/effects.h"
#include "bat/view/roost.h"
#include "bat/view/steering.h"
#include "bat/view/woods.h"
#include "play/game.h"

namespace bat {

extern const play::Choice detail_choice;

class View {
 public:
  Input read(const play::Controls& controls, const State& state);
  void react(const State& state, const Events& events, scene::Cues& cues);
  void draw(const State& previous, const State& current, const play::Frame& frame, scene::DrawList& list) const;

 private:
  // One frame's place in time and space.
  struct Moment {
    const State& state;
    const play::Frame& frame;
    Bat bat;
    std::optional<Owl> owl;
    float ticks_ago;  // 0 while the rules stand still.
    float seconds;
    scene::Camera camera;
  };

  Moment moment_of(const State& previous, const State& current, const play::Frame& frame) const;
  void draw_forest(const Moment& moment, scene::DrawList& list) const;
  void draw_player(const Moment& moment, scene::DrawList& list) const;
  void draw_page(const Moment& moment, scene::DrawList& list) const;

  Steering steering_;
  Roost roost_;
  Chase chase_;
  mutable Ground ground_;
  Grass grass_;
  Echoes echoes_;
  Effects effects_;
  int ticks_ = 0;
  float beat_ = 1;
  float beat_step_ = 0;
  float effort_ = 1;
  float fallen_ = 0;  // How far an exhausted bat has dropped.
};

}  // namespace bat
