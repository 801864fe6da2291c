#include "curveball/rules/rules.h"

#include <gtest/gtest.h>

#include "curveball/bot.h"
#include "curveball/rules/field.h"
#include "curveball/rules/levels.h"
#include "plain_model.h"
#include "support/samples.h"

namespace curveball {
namespace {

const Input still{to_twips(centre_x), to_twips(centre_y)};

std::string name_of(auto value) { return std::string(names(value)[static_cast<std::size_t>(value)]); }

// Follows the ball carelessly, with wild swipes and stray clicks, so that rallies, misses and oddities all happen.
Input shaky_input(const State& state, core::Random& random) {
  const int wobble = random.chance(0.15) ? 3000 : 200;
  const Ball ball = state.ball.value_or(Ball{.x = centre_x, .y = centre_y});
  return {to_twips(ball.x + ball.vx) + random.between(-wobble, wobble),
          to_twips(ball.y - ball.vy) + random.between(-wobble, wobble), random.chance(0.2)};
}

void expect_same_things(const State& state, const PlainModel& model) {
  ASSERT_EQ(std::tuple(state.ball.has_value(), state.player.has_value(), state.opponent.has_value()),
            std::tuple(model.has_ball, model.has_player, model.has_opponent));
  const auto flash = [](const Paddle& paddle) { return paddle.flash ? name_of(paddle.flash->zone) : ""; };
  const auto until = [&model](int ends, const std::string& name) { return model.frame < ends ? name : ""; };
  if (const auto& ball = state.ball) {
    ASSERT_EQ((std::array{ball->x, ball->y, ball->z, ball->vx, ball->vy, ball->vz, ball->curve_x, ball->curve_y}),
              (std::array{model.x, model.y, model.z, model.vx, model.vy, model.vz, model.cx, model.cy}));
  }
  if (const auto& paddle = state.player) {
    ASSERT_EQ(std::tuple(paddle->x, paddle->y, flash(*paddle)),
              std::tuple(model.px, model.py, until(model.player_flash_ends, model.player_zone)));
  }
  if (const auto& paddle = state.opponent) {
    ASSERT_EQ(std::tuple(paddle->x, paddle->y, flash(*paddle)),
              std::tuple(model.ox, model.oy, until(model.opponent_flash_ends, model.opponent_zone)));
  }
  ASSERT_EQ(state.banner ? name_of(state.banner->award) : "", until(model.banner_ends, model.banner));
}

void expect_same(const State& state, const Events& events, const PlainModel& model) {
  std::string sounds;
  for (const Event event : events) sounds += event == Event::level_reached ? "" : name_of(event) + ' ';
  ASSERT_EQ(std::pair(name_of(state.phase), sounds), std::pair(model.phase, model.sounds));
  ASSERT_EQ((std::array{state.level, state.player_lives, state.opponent_lives, static_cast<int>(state.score),
                        state.time_bonus, state.time_tick, state.awards.hit, state.awards.curve, state.awards.super,
                        state.awards.accuracy}),
            (std::array{model.level, model.player_lives, model.opponent_lives, model.score, model.bonus, model.tick,
                        model.hit, model.curve, model.super, model.accuracy}));
  expect_same_things(state, model);
}

class UpdateOrder : public testing::TestWithParam<bool> {};

TEST_P(UpdateOrder, AgreesWithThePlainModelOnRandomInput) {
  core::Random random(7);
  int levels_won = 0;
  for (int game = 0; game < 120; ++game) {
    const int level = 1 + game % 12;
    State state = new_game({.level = level, .paddle_first = GetParam()});
    PlainModel model{GetParam(), level};
    for (int frames_over = 0; frames_over < 70 && model.frame < 5000; frames_over += has_ended(state) ? 1 : 0) {
      const Input input = shaky_input(state, random);
      Events events;
      step(state, input, events);
      model.step(input.x / 20.0, input.y / 20.0, input.click);
      ASSERT_NO_FATAL_FAILURE(expect_same(state, events, model)) << "game " << game << ", frame " << model.frame;
      ASSERT_TRUE(is_valid(state));
    }
    levels_won += state.level - level;
  }
  EXPECT_GT(levels_won, 20) << "the input should be good enough to cover level changes";
}

INSTANTIATE_TEST_SUITE_P(Curveball, UpdateOrder, testing::Bool());

State waiting_to_serve(const Setup& setup = {}) {
  State state = new_game(setup);
  for (Events events; state.phase != Phase::serve;) step(state, still, events);
  return state;
}

// The ball arrives on the next frame, at a paddle that is at rest on it.
State about_to_return(bool paddle_first) {
  State state = waiting_to_serve({.paddle_first = paddle_first});
  state.phase = Phase::rally;
  state.ball->z = 1;
  state.ball->vz = -2;
  return state;
}

TEST(Curveball, OnlyThePaddleFirstOrderTakesSpinFromTheFrameOfContact) {
  for (const bool paddle_first : {false, true}) {
    State state = about_to_return(paddle_first);
    Events events;
    step(state, {still.x + to_twips(150), still.y}, events);  // Far enough to leave the ball behind.
    EXPECT_EQ(events, Events{Event::player}) << "contact is decided on the boxes of the frame before";
    EXPECT_EQ(state.ball->curve_x, paddle_first ? -100.0 / 25 : 0);
  }
}

TEST(Curveball, TheTimeBonusRunsOutAfter1320MovingFrames) {
  State state = about_to_return(false);
  Events events;
  for (int frame = 1; frame <= 1400; ++frame) {
    step(state, still, events);
    ASSERT_EQ(state.phase, Phase::rally);
    ASSERT_EQ(state.time_bonus == 0, frame >= 1320) << frame;
  }
}

TEST(Curveball, EightFramesOfEmptyTunnelComeBeforeTheFirstCard) {
  State state = new_game({.lead_in = true});
  Events events;
  for (int frame = 1; frame <= 9; ++frame) {
    step(state, still, events);
    EXPECT_EQ(state.player.has_value(), frame == 9);
  }
  EXPECT_EQ(state.phase_frame, 1);
}

// With a lag of 1 the opponent stands on the ball's last position, as nearly as its limits allow. At a speed of 6 that
// position is always at z = 72. The gap between the boxes grows with the ball's distance from the centre, both by
// perspective and by those limits, so it is largest at a wall.
TEST(LevelTen, TheOpponentsBoxOverlapsTheBallsEvenAtTheWorstPosition) {
  const Level& level = classic_levels.back();
  ASSERT_EQ(level.lag, 1);
  const double last_z = std::floor(field_depth / level.speed) * level.speed;
  ASSERT_EQ(last_z, 72);
  ASSERT_GT(scale_at(last_z), scale_at(field_depth));

  const auto overlap = [last_z](double x, double y) {
    const Box ball = ball_box({.x = x, .y = y, .z = last_z});
    const Box paddle =
        opponent_box({std::clamp(x, paddle_min_x, paddle_max_x), std::clamp(y, paddle_min_y, paddle_max_y)});
    return std::pair(ball.half_width + paddle.half_width - std::abs(ball.x - paddle.x),
                     ball.half_height + paddle.half_height - std::abs(ball.y - paddle.y));
  };
  EXPECT_EQ(std::min(overlap(40, 40).first, overlap(311, 211).first), 128);
  EXPECT_EQ(std::min(overlap(40, 40).second, overlap(311, 211).second), 137);
  // Truncating the two centres to twips can cost one more between the walls.
  for (int part = 0; part <= 10'000; ++part) {
    const auto [across, down] = overlap(40 + 271 * part / 1e4, 40 + 171 * part / 1e4);
    ASSERT_GE(across, 127);
    ASSERT_GE(down, 136);
  }
}

TEST(LevelTen, TheOpponentNeverMissesInARandomSearch) {
  core::Random random(10);
  int returns = 0;
  for (int frames = 0, game = 0; frames < 400'000; ++game) {
    State state = new_game({.level = 10 + game % 3, .paddle_first = game % 2 == 0});
    for (Events events; !has_ended(state); ++frames, events.clear()) {
      step(state, shaky_input(state, random), events);
      ASSERT_EQ(state.opponent_lives, full_opponent_lives);
      returns += static_cast<int>(std::count(events.begin(), events.end(), Event::opponent));
    }
  }
  EXPECT_GT(returns, 5000);
}

TEST(Beyond, IsClassicUpToLevelNine) {
  State classic = new_game({});
  State beyond = new_game({.beyond = true});
  Bot bot(3);
  for (Events events; classic.level < 10; events.clear()) {
    ASSERT_FALSE(has_ended(classic));
    const Input input = bot.think(classic);
    step(classic, input, events);
    step(beyond, input, events);
  }
  beyond.beyond = false;
  EXPECT_EQ(play::to_json(beyond), play::to_json(classic));
}

TEST(Beyond, EachLevelIsFasterAndBetterDefendedThanTheLast) {
  for (int level = 10; level <= last_beyond_level; ++level) {
    const Level& before = settings_of({.beyond = true, .level = level - 1});
    const Level& now = settings_of({.beyond = true, .level = level});
    EXPECT_GT(now.speed, before.speed);
    EXPECT_LT(now.lag, before.lag);
  }
}

TEST(Beyond, TheBotWinsItAndTheReplayProvesSo) {
  const play::Run run = support::bot_run(support::game("curveball"), 1, 100'000, "beyond");
  const play::Standing ending = support::verified(play::to_text(run.replay()))->cabinet().standing();
  EXPECT_TRUE(ending.won);
  EXPECT_EQ(ending.stage, last_beyond_level);
}

}  // namespace
}  // namespace curveball
