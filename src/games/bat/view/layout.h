#pragma once

#include "bat/view/palette.h"

namespace bat {

// The flat page of readouts and buttons that lies over the forest.
struct Layout {
  explicit Layout(const Rect& area)
      : size(area.size() / std::min(area.width / 360, area.height / 420)),
        camera(scene::Camera::flat(area, {0, 0, size.x, size.y})) {}

  bool wide() const { return size.x > 560; }

  Vec2 size;
  scene::Camera camera;
  Rect chirp_button{size.x - 104, size.y - 104, 88, 88};
  Rect dash_button{size.x - 92, size.y - 180, 64, 64};
};

}  // namespace bat
