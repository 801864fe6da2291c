#pragma once

#include "curveball/rules/state.h"

// The tunnel's measurements, and contact within it. Lengths are stage pixels unless named twips.
namespace curveball {

constexpr int frames_per_second = 30;
constexpr int twips_per_pixel = 20;

constexpr double stage_width = 350;
constexpr double stage_height = 250;
constexpr double field_left = 25;
constexpr double field_right = 326;
constexpr double field_top = 25;
constexpr double field_bottom = 226;
constexpr double field_depth = 75;
constexpr double centre_x = 175.5;
constexpr double centre_y = 125.5;
constexpr double focal_depth = 31.066017;

constexpr double ball_radius = 15;
constexpr double paddle_half_width = 30;
constexpr double paddle_half_height = 20;

// Where a paddle's centre can be.
constexpr double paddle_min_x = field_left + paddle_half_width;
constexpr double paddle_max_x = field_right - paddle_half_width;
constexpr double paddle_min_y = field_top + paddle_half_height;
constexpr double paddle_max_y = field_bottom - paddle_half_height;

// How large things look at depth z: 1 at the player, a quarter at the opponent.
double scale_at(double z);

int to_twips(double pixels);

// A rectangle on the screen, in whole twips.
struct Box {
  int x = 0;
  int y = 0;
  int half_width = 0;
  int half_height = 0;
};

Box ball_box(const Ball& ball);
Box player_box(const Motion& paddle);
Box opponent_box(const Motion& paddle);

// Sharing only an edge counts.
bool touch(const Box& a, const Box& b);

Zone zone_struck(const Ball& ball, const Motion& paddle);

}  // namespace curveball
