#include "curveball/rules/rules.h"

#include <algorithm>
#include <cmath>

#include "curveball/rules/field.h"
#include "curveball/rules/levels.h"

namespace curveball {
namespace {

constexpr double curve_decay = 1.004;
constexpr double wall_curve_decay = (curve_decay - 1) * 50 + 1;
constexpr double least_serve_curve = 0.01;
constexpr double opponent_resting_lag = 15;
constexpr int serve_frame = card_frames + 3;

enum class Strike { click, hit };

Paddle centred_paddle() { return {{.x = centre_x, .y = centre_y}, {}}; }

void pay(State& state, int& value, int decrease) {
  state.score += value;
  value = std::max(value - decrease, 0);
}

void score_strike(State& state, Strike strike, Events& events) {
  const Ball& ball = *state.ball;
  const Zone zone = zone_struck(ball, ball.memory);
  // A click lands between frames, so what it starts is already a frame old.
  const int age = strike == Strike::click ? 1 : 0;
  if (zone == Zone::centre) {
    pay(state, state.awards.accuracy, 10);
    state.banner = {Award::accuracy, age};
  }
  if (strike == Strike::hit) pay(state, state.awards.hit, 10);
  if (std::abs(ball.curve_x) > 0.1 && std::abs(ball.curve_y) > 0.1) {
    pay(state, state.awards.super, 15);
    state.banner = {Award::super, age};
  } else if (std::abs(ball.curve_x) > 0.05 || std::abs(ball.curve_y) > 0.05) {
    pay(state, state.awards.curve, 5);
    state.banner = {Award::curve, age};
  }
  state.player->flash = {zone, age};
  events.push_back(Event::player);
}

void take_player_spin(Ball& ball, const Level& level) {
  ball.curve_x = -ball.memory.vx / level.stiffness;
  ball.curve_y = ball.memory.vy / level.stiffness;
}

// As in the original, the test is for a ball at rest, so a dead ball answers too.
void click(State& state, Events& events) {
  if (!state.ball || state.ball->vz != 0 || !touch(ball_box(*state.ball), player_box(*state.player))) return;
  Ball& ball = *state.ball;
  ball.vz = settings_of(state).speed;
  take_player_spin(ball, settings_of(state));
  if (std::abs(ball.curve_x) < least_serve_curve) {
    ball.curve_x = ball.memory.x < centre_x ? least_serve_curve : -least_serve_curve;
  }
  if (std::abs(ball.curve_y) < least_serve_curve) {
    ball.curve_y = ball.memory.y > centre_y ? least_serve_curve : -least_serve_curve;
  }
  score_strike(state, Strike::click, events);
  if (state.phase == Phase::serve) state.phase = Phase::rally;
}

bool bounce(double& position, double& velocity, double& curve, double low_wall, double high_wall) {
  if (position - ball_radius < low_wall) {
    position = low_wall + ball_radius;
  } else if (position + ball_radius > high_wall) {
    position = high_wall - ball_radius;
  } else {
    return false;
  }
  curve /= wall_curve_decay;
  velocity = -velocity;
  return true;
}

void fly(Ball& ball, Events& events) {
  ball.vx += ball.curve_x;
  ball.vy += ball.curve_y;
  ball.z += ball.vz;
  ball.x += ball.vx;
  ball.y -= ball.vy;
  ball.curve_x /= curve_decay;
  ball.curve_y /= curve_decay;
  if (bounce(ball.y, ball.vy, ball.curve_y, field_top, field_bottom)) events.push_back(Event::wall_y);
  if (bounce(ball.x, ball.vx, ball.curve_x, field_left, field_right)) events.push_back(Event::wall_x);
}

void miss(State& state, int& lives, Events& events) {
  Ball& ball = *state.ball;
  ball.vx = ball.vy = ball.vz = ball.curve_x = ball.curve_y = 0;
  --lives;
  state.phase = Phase::dead;
  state.phase_frame = 0;
  events.push_back(Event::miss);
}

void meet_opponent(State& state, const Ball& before, Events& events) {
  Ball& ball = *state.ball;
  Paddle& opponent = *state.opponent;
  if (!touch(ball_box(before), opponent_box(opponent))) return miss(state, state.opponent_lives, events);
  ball.z = field_depth;
  ball.vz = -ball.vz;
  ball.curve_x = opponent.vx / settings_of(state).stiffness;
  ball.curve_y = -opponent.vy / settings_of(state).stiffness;
  opponent.flash = {zone_struck(ball, opponent), 0};
  events.push_back(Event::opponent);
}

void meet_player(State& state, const Ball& before, const Motion& player_before, Events& events) {
  if (!touch(ball_box(before), player_box(player_before))) {
    state.awards = {};
    return miss(state, state.player_lives, events);
  }
  Ball& ball = *state.ball;
  ball.z = 0;
  ball.vz = -ball.vz;
  take_player_spin(ball, settings_of(state));
  score_strike(state, Strike::hit, events);
}

void spend_time(State& state) {
  if (state.ball->vz == 0 || state.time_bonus <= 0 || --state.time_tick >= 0) return;
  state.time_tick = full_time_tick;
  state.time_bonus -= 25;
}

// Contact is decided on the previous frame's boxes: the ball's before it flies, and `player_before`.
void move_ball(State& state, const Motion& player_before, Events& events) {
  Ball& ball = *state.ball;
  ball.memory = static_cast<const Motion&>(*state.player);
  const Ball before = ball;
  fly(ball, events);
  if (ball.z > field_depth) {
    meet_opponent(state, before, events);
  } else if (ball.z < 0) {
    meet_player(state, before, player_before, events);
  }
  spend_time(state);
}

void end_game(State& state, Phase ending) {
  state.phase = ending;
  state.phase_frame = 0;
  state.player.reset();
  state.opponent.reset();
}

void win_level(State& state, Events& events) {
  state.score += state.time_bonus;
  state.banner.reset();
  if (state.beyond && state.level >= last_beyond_level) return end_game(state, Phase::won);
  ++state.level;
  state.opponent_lives = full_opponent_lives;
  state.opponent.reset();
  state.phase = Phase::card;
  state.phase_frame = 1;
  events.push_back(Event::level_reached);
}

void count_dead_frame(State& state, Events& events) {
  if (++state.phase_frame < dead_frames) return;
  state.ball.reset();
  if (state.opponent_lives == 0) {
    win_level(state, events);
  } else if (state.player_lives == 0) {
    end_game(state, Phase::over);
  } else {
    state.phase = Phase::setup;
    state.phase_frame = serve_frame - 1;
  }
}

void chase(Paddle& paddle, double target_x, double target_y, double lag) {
  const double x = std::clamp(paddle.x - (paddle.x - target_x) / lag, paddle_min_x, paddle_max_x);
  const double y = std::clamp(paddle.y - (paddle.y - target_y) / lag, paddle_min_y, paddle_max_y);
  paddle.vx = x - paddle.x;
  paddle.vy = y - paddle.y;
  paddle.x = x;
  paddle.y = y;
}

void move_opponent(State& state) {
  if (!state.opponent) return;
  if (state.phase == Phase::rally && state.ball->vz > 0) {
    chase(*state.opponent, state.ball->x, state.ball->y, settings_of(state).lag);
  } else {
    chase(*state.opponent, centre_x, centre_y, opponent_resting_lag);
  }
}

void move_player(State& state, const Input& input) {
  constexpr double twips = twips_per_pixel;
  if (state.player) chase(*state.player, input.x / twips, input.y / twips, player_lag);
}

// The timeline from a level's card to its serve. What appears here first moves on the next frame.
void set_the_stage(State& state) {
  switch (++state.phase_frame) {
    case 1: state.player = centred_paddle(); break;
    case card_frames + 1:
      state.phase = Phase::setup;
      state.time_bonus = full_time_bonus;
      state.time_tick = full_time_tick;
      state.awards = {};
      break;
    case card_frames + 2: state.opponent = centred_paddle(); break;
    case serve_frame:
      state.phase = Phase::serve;
      state.ball = Ball{.x = centre_x, .y = centre_y};
      break;
    default: break;
  }
}

template <class Effect>
void grow_older(std::optional<Effect>& effect, int lifetime) {
  if (effect && ++effect->age >= lifetime) effect.reset();
}

}  // namespace

State new_game(const Setup& setup) {
  return {.beyond = setup.beyond,
          .paddle_first = setup.paddle_first,
          .phase_frame = setup.lead_in ? -lead_in_frames : 0,
          .level = setup.level};
}

void step(State& state, const Input& input, Events& events) {
  grow_older(state.banner, banner_frames);
  if (state.player) grow_older(state.player->flash, flash_frames);
  if (state.opponent) grow_older(state.opponent->flash, flash_frames);

  if (input.click) click(state, events);
  const Phase phase = state.phase;
  const Motion player_before = state.player ? static_cast<const Motion&>(*state.player) : Motion{};
  if (state.paddle_first) move_player(state, input);
  if (phase == Phase::serve || phase == Phase::rally) move_ball(state, player_before, events);
  if (phase == Phase::dead) count_dead_frame(state, events);
  move_opponent(state);
  if (!state.paddle_first) move_player(state, input);
  if (phase == Phase::card || phase == Phase::setup) set_the_stage(state);
}

bool has_ended(const State& state) { return state.phase == Phase::over || state.phase == Phase::won; }

}  // namespace curveball
