#pragma once

#include "bat/view/palette.h"

namespace bat {

// The nearest point to `wanted` that is clear of the trees and the ground. `bat` must be clear itself.
Point clear_eye(const Forest& forest, Point bat, Point wanted);

// The camera that trails the bat, swinging wide and banking in its turns.
class Chase {
 public:
  void follow(const Bat& bat);
  scene::Camera camera(const Forest& forest, const Bat& bat, const Rect& area, float blend, bool calm) const;

 private:
  // Turning, pitch and speed, as the camera has felt them so far.
  Vec3 before_{0, 0, 8};
  Vec3 now_ = before_;
};

// For a title or a card: it keeps the bat in front of the moon.
scene::Camera poster_camera(const Forest& forest, const Bat& bat, const Rect& area);

}  // namespace bat
