#pragma once

#include "billiards/motion.h"

// Collisions, as instant impulses. Balls stay on the cloth, so any vertical velocity is discarded.
// Each returns the speed at which the two closed.
namespace billiards {

double collide(Ball& a, Ball& b, const Physics& physics);

// Han's model: the nose is above the ball's centre, so the contact's normal tilts. `towards` points at the cushion.
double rebound(Ball& ball, Vec2 towards, const Physics& physics);

}  // namespace billiards
