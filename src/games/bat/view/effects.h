#pragma once

#include "bat/view/layout.h"
#include "play/frame.h"
#include "play/lingering.h"

namespace bat {

// What the player sees of an event for a moment after it.
class Effects {
 public:
  void react(const Events& events);
  // In the forest: a chirp's rings, and sparks. They keep pace with the bat, or the camera would leave them behind.
  void draw(const Bat& bat, const scene::Camera& camera, const play::Frame& frame, scene::DrawList& list) const;
  // On the page: points won and energy lost.
  void draw_numbers(Vec2 bat, scene::DrawList& list) const;
  // 1 just after a blow, and 0 once it has worn off.
  float pain() const;

 private:
  struct Recent {
    Event event;
    int serial;
  };
  // A swarm gives many numbers at once, so those that follow closely are added up.
  struct Tally {
    int amount = 0;
    int ticks_left = 0;
    Colour colour{0};
  };

  play::Lingering<Recent> recent_;
  Tally won_;
  Tally lost_;
  int serial_ = 0;
};

}  // namespace bat
