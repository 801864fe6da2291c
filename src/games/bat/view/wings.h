#pragma once

#include "bat/view/palette.h"

// The bat and the owl, posed afresh on every frame.
namespace bat {

struct Pose {
  Vec3 at;
  Vec3 forward;
  float bank;
  float beat;    // In radians, through the wings' stroke.
  float effort;  // 0 glides and 1 beats fully.
};

// `glow` is the colour of its bones.
void draw_bat(const Pose& pose, Colour glow, scene::DrawList& list);
// Its eyes show however dark the rest is.
void draw_owl(const Pose& pose, const scene::Camera& camera, float light, float opacity, scene::DrawList& list);

}  // namespace bat
