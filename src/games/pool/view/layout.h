#pragma once

#include "pool/view/scenery.h"

namespace pool {

using scene::Rect;

// The parts of a control that are drawn and dragged.
inline Rect track_of(const Rect& control) { return {control.centre().x - 7, control.y + 20, 14, control.height - 30}; }
inline Rect tip_ball_of(const Rect& control) {
  return Rect::around(control.centre() + scene::Vec2(0, 6), scene::Vec2(38));
}

// The table with the controls around it. The table turns to lie along the screen's longer side. The page is measured
// so that a unit is at least a CSS pixel on a phone.
struct Layout {
  Layout(const Rect& area, bool with_controls);

  // From above, or with `behind_cue` from behind a point and along an aim.
  scene::Camera table_camera(bool behind_cue, Vec2 pivot, double aim) const;

  scene::Camera page;
  bool wide;
  Rect status;
  Rect message;
  Rect table;
  Rect power;
  Rect tip;
  Rect elevation;
  Rect fine_aim;
  Rect buttons;
};

}  // namespace pool
