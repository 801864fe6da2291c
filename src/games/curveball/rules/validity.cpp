#include <cmath>

#include "core/within.h"
#include "curveball/rules/field.h"
#include "curveball/rules/levels.h"
#include "curveball/rules/rules.h"

namespace curveball {
namespace {

// Far above anything that play reaches, and far below overflow.
constexpr double absurd_speed = 1e9;
constexpr std::int64_t absurd_score = 1'000'000'000'000;
constexpr double largest_overshoot = 6;

using core::within;

bool is_valid(const Motion& motion) {
  return within(motion.x, 0, stage_width) && within(motion.y, 0, stage_height) && std::abs(motion.vx) <= stage_width &&
         std::abs(motion.vy) <= stage_height;
}

bool is_valid(const std::optional<Paddle>& paddle) {
  return !paddle || (is_valid(static_cast<const Motion&>(*paddle)) &&
                     (!paddle->flash || within(paddle->flash->age, 0, flash_frames - 1)));
}

bool is_valid(const Ball& ball) {
  const double sideways = std::abs(ball.vx) + std::abs(ball.vy) + std::abs(ball.curve_x) + std::abs(ball.curve_y);
  return within(ball.x, field_left, field_right) && within(ball.y, field_top, field_bottom) &&
         within(ball.z, -largest_overshoot, field_depth + largest_overshoot) &&
         std::abs(ball.vz) <= largest_overshoot && sideways < absurd_speed && is_valid(ball.memory);
}

bool has_what_its_phase_needs(const State& state) {
  const int frame = state.phase_frame;
  const bool both_alive = state.player_lives > 0 && state.opponent_lives > 0;
  const bool all_present = state.ball && state.player && state.opponent;
  switch (state.phase) {
    case Phase::card:
      return both_alive && !state.ball && within(frame, -lead_in_frames, card_frames) && (state.player || frame < 1);
    case Phase::setup:
      return both_alive && !state.ball && state.player &&
             (frame == card_frames + 1 || (frame == card_frames + 2 && state.opponent));
    case Phase::serve:
    case Phase::rally: return both_alive && all_present;
    case Phase::dead: return all_present && within(frame, 0, dead_frames - 1);
    case Phase::over:
    case Phase::won: return !state.ball && !state.player && !state.opponent;
  }
  return false;
}

bool counts_are_possible(const State& state) {
  const AwardValues full;
  return within(state.level, 1, highest_starting_level) && within(state.player_lives, 0, full_player_lives) &&
         within(state.opponent_lives, 0, full_opponent_lives) && within(state.score, 0, absurd_score) &&
         within(state.time_bonus, 0, full_time_bonus) && within(state.time_tick, 0, full_time_tick) &&
         within(state.awards.hit, 0, full.hit) && within(state.awards.curve, 0, full.curve) &&
         within(state.awards.super, 0, full.super) && within(state.awards.accuracy, 0, full.accuracy);
}

}  // namespace

bool is_valid(const State& state) {
  return has_what_its_phase_needs(state) && counts_are_possible(state) && is_valid(state.player) &&
         is_valid(state.opponent) && (!state.ball || is_valid(*state.ball)) &&
         (!state.banner || within(state.banner->age, 0, banner_frames - 1));
}

}  // namespace curveball
