#pragma once

#include "play/controls.h"
#include "pool/rules/rules.h"
#include "pool/view/layout.h"
#include "scene/widget.h"

namespace pool {

// The shot that the player is lining up, and how they set it with each device. None of it is saved.
class Stance {
 public:
  Input read(const play::Controls& controls, const State& state);

  // The stroke as it is now set, with its call.
  Input stroke(const State& state) const;
  // The tip, the elevation, and then the buttons that apply just now. They act on this Stance when pressed.
  std::vector<scene::Widget> widgets(const State& state, const Layout& layout);
  scene::Camera camera(const State& state, const Layout& layout) const;

  float power = 0.4f;  // From 0 to 1.
  bool behind_cue = false;
  std::optional<int> carrying;  // A ball being moved.
  Vec2 carried_to{0};
  std::optional<std::size_t> focus;
  bool adjusting = false;  // The arrows move the focused control, not the focus.
  bool push_out = false;

 private:
  enum class Drag { nothing, aim, orbit, power, tip, elevation, fine_aim, ball };

  void face_new_shot(const State& state, bool with_keys);
  void press(scene::Vec2 pixel, const Layout& layout, const State& state);
  void drag(const play::Pointer& pointer, const Layout& layout, const State& state);
  void push(play::Action action, const Layout& layout, const State& state);
  void hold(scene::Vec2 way, const Layout& layout, const State& state);
  void carry(Vec2 to, const State& state);
  void pick_up_next(const State& state);

  double aim_ = 90'000;  // In the units of an Input.
  scene::Vec2 tip_{0};
  float elevation_ = 0;
  std::optional<int> called_ball_;
  std::optional<int> called_pocket_;
  Drag drag_ = Drag::nothing;
  float pulled_ = 0;  // Since the press, until it is enough for a shot.
  int ticks_holding_ = 0;
  int ticks_at_table_ = 0;
  bool was_at_table_ = false;
  Input command_;
};

}  // namespace pool
