#pragma once

#include <span>

#include "curveball/rules/state.h"
#include "scene/draw_list.h"

// The things in the tunnel. Ages are in frames, and may fall between two.
namespace curveball {

constexpr scene::Colour player_colour = scene::rgb(0x0000ff);
constexpr scene::Colour opponent_colour = scene::rgb(0xff0000);

void draw_tunnel(scene::DrawList& list);
void draw_depth_ring(float ball_z, scene::DrawList& list);
void draw_paddle(core::Vec3 centre, scene::Colour colour, const std::optional<Flash>& flash, float extra_age,
                 scene::DrawList& list);
void draw_ball(core::Vec3 centre, bool dead, scene::DrawList& list);

// `path` runs from the ball back in time, a frame apart but for the first gap, which is `newest_age`.
void draw_trail(std::span<const core::Vec3> path, float newest_age, scene::DrawList& list);
constexpr std::size_t trail_frames = 9;

// Beyond's ending: the far wall gives way and the player flies out through the tunnel.
void draw_escape(float age, bool reduced_motion, scene::DrawList& list);

}  // namespace curveball
