#pragma once

#include <span>

#include "pool/rules/state.h"
#include "scene/draw_list.h"

// The table and what is on it, in metres, with z up from the cloth.
namespace pool {

constexpr auto ball_radius = static_cast<float>(billiards::radius);
constexpr float rail_width = 0.145f;

inline scene::Vec3 lifted(Vec2 at, float height = ball_radius) { return {at, height}; }

// The same view, with shapes lying on the table instead of facing the eye.
scene::Camera lying_flat(scene::Camera camera);

// Begins a pass.
void draw_table(const scene::Camera& camera, scene::Colour cloth, scene::DrawList& list);

struct BallPose {
  int number = 0;
  scene::Vec3 at{0};
  scene::Transform axes{};  // Three perpendicular unit vectors; the number is on the ends of the third.
  float shade = 1;          // Darker as it sinks into a pocket.
};

// Into a pass that lies flat.
void draw_shadows(std::span<const BallPose> balls, scene::DrawList& list);
void draw_ball(const BallPose& ball, float radius, scene::DrawList& list);

// `gap` is from the tip to the ball.
void draw_cue(Vec2 ball, const billiards::Stroke& stroke, float gap, float length, scene::Colour butt,
              scene::DrawList& list);

}  // namespace pool
