#include "curveball/bot.h"

#include <algorithm>
#include <cmath>

#include "curveball/rules/field.h"
#include "curveball/rules/levels.h"

namespace curveball {
namespace {

constexpr int swing_frames = 2;
constexpr int trials_per_frame = 24;
constexpr double fastest_swing = 45;  // Stage pixels a frame: a hard flick of the wrist.
constexpr double point_worth = 10'000;

// The pointer position that brings the paddle's centre to (x, y) in one frame.
Input steer(const Motion& paddle, double x, double y) {
  return {to_twips(paddle.x + (x - paddle.x) * player_lag), to_twips(paddle.y + (y - paddle.y) * player_lag)};
}

Input drift(const Motion& paddle, double x, double y, double share) {
  return steer(paddle, paddle.x + (x - paddle.x) * share, paddle.y + (y - paddle.y) * share);
}

bool my_turn(const State& state) {
  return state.phase == Phase::serve || (state.phase == Phase::rally && state.ball->vz < 0);
}

// Nobody can win a point here, and once the awards are spent only a miss brings them back.
bool nothing_left_to_gain(const State& state) {
  return !state.beyond && state.level >= unbeatable_level && state.awards.hit == 0;
}

}  // namespace

Input Bot::Swing::next_input(const State& state) {
  const Motion& paddle = *state.player;
  const int left = --frames;
  if (left < swing_frames) {
    Input input = steer(paddle, x - vx * left, y - vy * left);
    // A serve takes its spin from the paddle of two frames before the click.
    input.click = serves && left <= (state.paddle_first ? -1 : -2);
    return left < 0 && serves ? Input{to_twips(x), to_twips(y), input.click} : input;
  }
  const double share = std::min(2.0 / (left - swing_frames + 2), 1.0);
  return drift(paddle, x - vx * swing_frames, y - vy * swing_frames, share);
}

Input Bot::think(const State& state) {
  if (!state.player) return {to_twips(centre_x), to_twips(centre_y)};
  if (!my_turn(state)) {
    plain_.reset();
    const bool watching = state.phase == Phase::rally;
    return drift(*state.player, watching ? (state.ball->x + centre_x) / 2 : centre_x,
                 watching ? (state.ball->y + centre_y) / 2 : centre_y, 0.08);
  }
  if (!plain_ || best_.frames < -3) {
    patience_ = state.phase == Phase::serve ? random_.between(1, 4) : patience_ - 1;
    plain_ = best_ = plain_swing(state);
    best_worth_ = worth(best_, state);
  }
  if (state.phase == Phase::rally && nothing_left_to_gain(state)) {
    return drift(*state.player, plain_->x < centre_x ? paddle_max_x : paddle_min_x, centre_y, 0.3);
  }
  improve_swing(state);
  return best_.next_input(state);
}

// A still paddle, where the ball will be as it arrives.
Bot::Swing Bot::plain_swing(const State& state) {
  if (state.phase == Phase::serve) {
    return {.x = centre_x, .y = centre_y, .frames = random_.between(12, 24), .serves = true};
  }
  State future = state;
  int frames = 0;
  for (; future.ball->z + future.ball->vz >= 0; ++frames) step(future, {}, events_);
  const Ball& ball = *future.ball;
  return {.x = ball.x, .y = ball.y, .frames = state.paddle_first ? frames + 1 : frames};
}

Bot::Swing Bot::varied(Swing swing, const State& state) {
  const Ball& ball = *state.ball;
  const double reach = patience_ > 0 ? 6 : fastest_swing * random_.real(0.2, 1);
  const double spread = random_.chance(0.5) ? 8 + std::min(std::abs(ball.vx) + std::abs(ball.vy), 12.0) : 36;
  swing.vx = random_.real(-reach, reach);
  swing.vy = random_.real(-reach, reach);
  swing.x += random_.real(-spread, spread);
  swing.y += random_.real(-spread, spread) * 0.7;
  swing.frames = best_.frames;
  return swing;
}

// Plays the swing out, until the opponent has met the ball or somebody has missed.
double Bot::worth(Swing swing, State state) {
  const std::int64_t score_before = state.score;
  while (my_turn(state) && swing.frames > -4) step(state, swing.next_input(state), events_);
  const bool struck = state.phase == Phase::rally && state.ball->vz > 0;
  while (struck && state.phase == Phase::rally && state.ball->vz > 0) step(state, {}, events_);
  events_.clear();
  if (!struck) return -point_worth;

  const auto points = static_cast<double>(state.score - score_before);
  if (state.phase == Phase::dead) return points + (patience_ > 0 ? -point_worth / 2 : point_worth);
  // Sideways speed carries over a return, and enough of it beats any opponent that lags.
  const double pace = std::abs(state.ball->vx) + std::abs(state.ball->vy);
  const bool winnable = settings_of(state).lag > 1;
  return points + (patience_ <= 0 && winnable ? 4 * pace : -pace);
}

void Bot::improve_swing(const State& state) {
  // Changing its mind at the last moment would take a faster hand than a person has.
  constexpr int frames_to_commit = swing_frames + 4;
  if (best_.frames < frames_to_commit) return;
  for (int trial = 0; trial < trials_per_frame; ++trial) {
    const Swing swing = varied(*plain_, state);
    if (const double value = worth(swing, state); value > best_worth_) {
      best_ = swing;
      best_worth_ = value;
    }
  }
}

}  // namespace curveball
