#pragma once

#include "gems/rules/rules.h"
#include "gems/view/jewels.h"
#include "play/frame.h"

namespace gems {

// Bursts, beams, glints and floating numbers. Each is fixed when it begins and drawn from its age in ticks.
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
    int life;
    int age = 0;
  };
  struct Flash {
    Event blast;
    scene::Colour colour;
    int life = 22;
    int age = 0;
  };
  struct Note {
    std::string text;
    Vec2 at;
    float size;
    scene::Colour colour;
    int life;
    int age = 0;
  };

  void burst(const State& state, const Event& cleared);
  void announce(std::string text, scene::Colour colour);
  static void draw_flash(const Flash& flash, float progress, scene::DrawList& list);
  static void draw_note(const Note& note, float age, bool still, scene::DrawList& list);
  static void draw_announcement(const Note& note, const scene::Rect& place, scene::DrawList& list);

  core::Random random_;
  std::vector<Spark> sparks_;
  std::vector<Flash> flashes_;
  std::vector<Note> notes_;
  std::optional<Note> announcement_;
};

}  // namespace gems
