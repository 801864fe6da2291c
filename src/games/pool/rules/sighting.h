#pragma once

#include "pool/rules/state.h"

// What a player sees along the cue: straight lines, with no physics.
namespace pool {

// Where a ball rolled in a straight line first touches another, or comes to the rails.
struct Sight {
  Vec2 at;
  int ball = 0;  // 0 for a rail.
};

Sight sight_along(const Spots& balls, int moving, Vec2 from, Vec2 direction);

// The pot that an aim is evidently meant as.
struct Intention {
  Sight contact;
  Vec2 object_direction{0};
  int pocket = 0;
  bool direct = false;  // The object ball heads for that pocket without a cushion.
};

Intention intention_of(const Spots& balls, double aim);

}  // namespace pool
