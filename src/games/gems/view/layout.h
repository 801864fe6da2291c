#pragma once

#include "gems/rules/board.h"
#include "scene/camera.h"

namespace gems {

constexpr scene::Rect board_rect{0, 0, side, side};

// The point is within the board.
inline Cell cell_under(core::Vec2 point) { return cell_at(static_cast<int>(point.x), static_cast<int>(point.y)); }

// Where the readouts go, in cells: beside the board on a wide screen, and above it on a tall one.
struct Layout {
  scene::Camera camera;
  scene::Rect score;
  scene::Rect gauge;  // The clock, the level's target, or the button for a hint.
  scene::Rect notice;

  Layout(const scene::Rect& area, bool with_readouts) {
    const bool wide = area.width > area.height * 1.05f;
    score = wide ? scene::Rect{-3.5f, 0.6f, 3, 2.4f} : scene::Rect{0.1f, -2.8f, 3.7f, 2.4f};
    gauge = wide ? scene::Rect{-3.5f, 3.4f, 3, 2.4f} : scene::Rect{4.2f, -2.8f, 3.7f, 2.4f};
    notice = wide ? scene::Rect{-3.5f, 6.2f, 3, 1.5f} : scene::Rect{0.1f, side + 0.35f, side - 0.2f, 0.75f};
    const scene::Rect whole = wide ? scene::Rect{-3.8f, -0.45f, side + 4.6f, side + 0.9f}
                                   : scene::Rect{-0.25f, -3.6f, side + 0.5f, side + 4.9f};
    camera = scene::Camera::framing(area, with_readouts ? whole : board_rect.inset(-0.5f));
  }
};

}  // namespace gems
