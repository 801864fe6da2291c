#include "curveball/view/view.h"

#include "curveball/rules/field.h"
#include "curveball/view/captions.h"
#include "curveball/view/court.h"
#include "curveball/view/sounds.h"
#include "curveball/view/stage.h"

namespace curveball {
namespace {

using core::Vec3;

constexpr float original_volume = 0.8f;
constexpr float frames_before_prompt = 2.5f * frames_per_second;

Vec3 position(const Ball& ball) { return {ball.x, ball.y, ball.z}; }
Vec3 position(const Paddle& paddle) { return {paddle.x, paddle.y, 0}; }

// Something that exists now, part of the way from the tick before to the tick after.
template <class Thing>
Vec3 between(const std::optional<Thing>& from, const std::optional<Thing>& to, const Thing& now, float blend) {
  return from && to ? glm::mix(position(*from), position(*to), blend) : position(now);
}

}  // namespace

void View::react(const State& state, const Events& events, scene::Cues& cues) {
  for (const Event event : events) {
    if (const scene::Sound* sound = sound_of(event)) cues.push_back({sound, original_volume});
  }
  if (state.ball) trail_.insert(trail_.begin(), position(*state.ball));
  trail_.resize(state.ball ? std::min(trail_.size(), trail_frames + 1) : 0);
  const bool yet_to_serve = state.phase == Phase::serve && state.time_bonus == full_time_bonus && state.score == 0;
  frames_before_first_serve_ = yet_to_serve ? frames_before_first_serve_ + 1 : 0;
  if (state.phase == Phase::won) ++frames_since_winning_;
}

void View::draw(const State& previous, const State& current, const play::Frame& frame, scene::DrawList& list) const {
  // Blending from the tick before would show a player everything a tick late. The ball and the opponent move before
  // the pointer is read, so the next tick can be guessed and blended towards. Only positions come from the guess.
  State guess = current;
  if (frame.live) {
    Events unheard;
    step(guess, Aim(aim_).read(*frame.live, current), unheard);
  }
  const State& from = frame.live ? current : previous;
  const float since_tick = frame.live ? frame.blend : frame.blend - 1;

  const scene::Camera camera = stage_camera(frame.area);
  list.begin({.camera = camera, .background = scene::black});
  if (current.phase == Phase::won) {
    draw_escape(static_cast<float>(frames_since_winning_) + frame.blend, frame.reduced_motion, list);
  } else {
    draw_tunnel(list);
  }

  // With reduced motion a strike shows as a steady, faint mark instead of a flash.
  const auto draw_side = [&](std::optional<Paddle> State::*side, float z, scene::Colour colour) {
    if (!(current.*side)) return;
    const Paddle& paddle = *(current.*side);
    const float steady = flash_frames * 0.75f - static_cast<float>(paddle.flash ? paddle.flash->age : 0);
    draw_paddle(between(from.*side, guess.*side, paddle, frame.blend) + Vec3(0, 0, z), colour, paddle.flash,
                frame.reduced_motion ? steady : since_tick, list);
  };

  const Vec3 ball = current.ball ? between(from.ball, guess.ball, *current.ball, frame.blend) : Vec3(0);
  if (current.ball) draw_depth_ring(ball.z, list);
  draw_side(&State::opponent, field_depth, opponent_colour);
  if (current.ball) draw_ball_and_trail(current, ball, since_tick, frame, list);
  const bool captions = frame.showing == play::Showing::everything;
  if (captions && current.banner) {
    draw_banner(*current.banner, since_tick, camera, list);
    list.begin({camera});
  }
  if (frame.showing != play::Showing::backdrop) draw_readouts(current, list);
  draw_side(&State::player, 0, player_colour);
  if (captions) draw_headline(current, list);

  const float overdue = static_cast<float>(frames_before_first_serve_) - frames_before_prompt;
  if (captions && frame.live && overdue > 0) draw_serve_prompt(frame, std::min(overdue / 20, 0.8f), list);
}

void View::draw_ball_and_trail(const State& current, Vec3 ball, float since_tick, const play::Frame& frame,
                               scene::DrawList& list) const {
  // When drawing runs behind the last tick, that tick's place is still ahead of the ball.
  const std::ptrdiff_t ahead = since_tick < 0 ? 1 : 0;
  if (trail_choice.value_in(frame) != 0 && !trail_.empty()) {
    std::vector<Vec3> path{ball};
    path.insert(path.end(), trail_.begin() + ahead, trail_.end());
    draw_trail(path, since_tick + static_cast<float>(ahead), list);
  }
  draw_ball(ball, current.phase == Phase::dead && current.phase_frame > 0, list);
}

}  // namespace curveball
