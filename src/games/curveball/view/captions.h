#pragma once

#include "curveball/rules/state.h"
#include "play/frame.h"
#include "scene/draw_list.h"

// The text on the stage.
namespace curveball {

scene::Lettering lettering();

// Begins a pass of its own, to clip the banner to its band.
void draw_banner(const Banner& banner, float extra_age, const scene::Camera& camera, scene::DrawList& list);
void draw_readouts(const State& state, scene::DrawList& list);
// The level's name, or how the game ended.
void draw_headline(const State& state, scene::DrawList& list);
void draw_serve_prompt(const play::Frame& frame, float opacity, scene::DrawList& list);

}  // namespace curveball
