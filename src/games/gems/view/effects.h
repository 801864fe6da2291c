#pragma once

#include "gems/rules/rules.h"
#include "gems/view/jewels.h"
#include "play/frame.h"
#include "play/lingering.h"

namespace gems {

// Bursts, beams, glints and floating numbers.
class Effects {
 public:
  // Call once a tick.
  void react(const State& state, const Events& events);
  void draw(const play::Frame& frame, const scene::Rect& notice_board, scene::DrawList& list) const;

 private:
  struct Spark {
    Vec2 at;
    Vec2 velocity;
    scene::Colour colour;
    float size;
    float weight;
  };
  struct Flash {
    Event blast;
    scene::Colour colour;
  };
  struct Note {
    std::string text;
    Vec2 at;
    float size;
    scene::Colour colour;
  };

  using ShownNote = play::Lingering<Note>::Item;

  void burst(const State& state, const Event& cleared);
  void announce(std::string text, scene::Colour colour);
  static void draw_flash(const Flash& flash, float progress, scene::DrawList& list);
  static void draw_note(const ShownNote& note, float age, bool still, scene::DrawList& list);
  static void draw_announcement(const ShownNote& note, const scene::Rect& place, scene::DrawList& list);

  core::Random random_;
  play::Lingering<Spark> sparks_;
  play::Lingering<Flash> flashes_;
  play::Lingering<Note> notes_;
  play::Lingering<Note> announcement_;  // At most one.
};

}  // namespace gems
