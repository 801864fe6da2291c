#pragma once

#include "bat/view/layout.h"
#include "play/frame.h"

namespace bat {

// Energy, noise, the night's progress, the score and the power-ups.
void draw_readouts(const State& state, const Layout& layout, const play::Frame& frame, scene::DrawList& list);

// The night's title, the current lesson, or the ending.
void draw_captions(const State& state, const Layout& layout, const play::Frame& frame, scene::DrawList& list);

// An arrow at the edge of the page, if the owl is beyond it.
void draw_owl_bearing(Vec3 owl, const scene::Camera& camera, const Layout& layout, scene::DrawList& list);

// `anchor` is where the steering finger landed.
void draw_touch_controls(const Flight& flight, const Layout& layout, std::optional<Vec2> anchor, Vec2 finger,
                         scene::DrawList& list);

}  // namespace bat
