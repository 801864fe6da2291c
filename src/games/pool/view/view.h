#pragma once

#include "play/game.h"
#include "pool/planner.h"
#include "pool/view/stance.h"

namespace pool {

extern const play::Choice guide_choice;
extern const play::Choice cloth_choice;
extern const play::Choice cue_choice;

// The profile's mark for the rungs of the ladder that have been beaten.
constexpr std::string_view ladder_mark = "ladder";

class View {
 public:
  View();

  // The computer takes its turns here, so that they are recorded like a person's.
  Input read(const play::Controls& controls, const State& state);
  void react(const State& state, const Events& events, scene::Cues& cues);
  void draw(const State& previous, const State& current, const play::Frame& frame, scene::DrawList& list) const;

  const scene::Transform& axes_of(int ball) const { return axes_[ball]; }

 private:
  std::vector<BallPose> pose_balls(const State& previous, const State& current, float blend) const;
  void draw_cue_of(const State& state, const play::Frame& frame, bool close_up, scene::DrawList& list) const;

  Stance stance_;
  Thinker rival_;
  std::array<scene::Transform, ball_count> axes_;
  double turned_until_ = 0;  // Seconds into the shot.
};

}  // namespace pool
