#include "curveball/rules/field.h"

#include <cmath>
#include <cstdlib>
#include <numbers>

#include "core/maths.h"

namespace curveball {
namespace {

int truncated_twips(double pixels) { return static_cast<int>(pixels * twips_per_pixel); }

Box projected_box(double x, double y, double scale, int half_width, int half_height) {
  return {truncated_twips(centre_x - (centre_x - x) * scale), truncated_twips(centre_y - (centre_y - y) * scale),
          half_width, half_height};
}

}  // namespace

double scale_at(double z) { return (90 - core::atan(z / focal_depth) * 180 / std::numbers::pi) / 90; }

int to_twips(double pixels) { return static_cast<int>(std::lround(pixels * twips_per_pixel)); }

Box ball_box(const Ball& ball) {
  const double scale = scale_at(ball.z);
  const auto half = static_cast<int>(std::lround(ball_radius * twips_per_pixel * scale));
  return projected_box(ball.x, ball.y, scale, half, half);
}

Box player_box(const Motion& paddle) { return {truncated_twips(paddle.x), truncated_twips(paddle.y), 600, 400}; }

Box opponent_box(const Motion& paddle) { return projected_box(paddle.x, paddle.y, scale_at(field_depth), 150, 100); }

bool touch(const Box& a, const Box& b) {
  return std::abs(a.x - b.x) <= a.half_width + b.half_width && std::abs(a.y - b.y) <= a.half_height + b.half_height;
}

Zone zone_struck(const Ball& ball, const Motion& paddle) {
  const bool off_centre =
      ball.x > paddle.x + 7 || ball.x < paddle.x - 7 || ball.y > paddle.y + 5 || ball.y < paddle.y - 5;
  if (!off_centre) return Zone::centre;
  const bool right = ball.x >= paddle.x;
  if (ball.y < paddle.y) return right ? Zone::top_right : Zone::top_left;
  return right ? Zone::bottom_right : Zone::bottom_left;
}

}  // namespace curveball
