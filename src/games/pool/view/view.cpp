#include "pool/view/view.h"

#include "pool/rules/referee.h"
#include "pool/rules/sighting.h"
#include "pool/view/scoreboard.h"
#include "pool/view/sounds.h"

namespace pool {
namespace {

using scene::faded;
using scene::rgb;
using scene::Vec3;

constexpr std::array cloths{rgb(0x1c8a4e), rgb(0x2273b8), rgb(0x93233a), rgb(0x66707a), rgb(0x5d3a9c)};
constexpr std::array butts{rgb(0x6b3416), rgb(0x26262c), rgb(0xb3202a), rgb(0x1f8f86), rgb(0xe6c05a)};
constexpr double seconds_to_sink = 0.22;

double seconds_of(int ticks) { return static_cast<double>(ticks) / ticks_per_second; }

// Turns a ball's axes by its real spin, in steps short enough to follow a collision, and then squares them up again.
scene::Transform turned(scene::Transform axes, const billiards::Shot& shot, int ball, double from, double to) {
  constexpr int steps = 3;
  for (int step = 0; step < steps; ++step) {
    const Vec3 turn = shot.ball_at(ball, from + (to - from) * (step + 0.5) / steps).spin * ((to - from) / steps);
    if (glm::length(turn) > 1e-6f) axes = axes.turned(turn, glm::length(turn));
  }
  axes.x = glm::normalize(axes.x);
  axes.z = glm::normalize(glm::cross(axes.x, axes.y));
  axes.y = glm::cross(axes.z, axes.x);
  return axes;
}

void line(Vec2 from, Vec2 to, float opacity, scene::DrawList& list) {
  list.add(scene::Stroke{lifted(from), 0.003f, lifted(to), 1, faded(scene::white, opacity),
                         faded(scene::white, opacity * 0.6f)});
}

void ring(Vec2 at, float height, float radius, scene::Colour colour, scene::DrawList& list) {
  scene::Shape shape = scene::disc(lifted(at, height), radius, scene::clear);
  shape.outline = colour;
  shape.outline_width = radius * 0.11f;
  list.add(shape);
}

// Straight lines only: what spin and speed add is for the player to learn. The outer two are the stroke's spread.
void draw_guide(const State& state, const Played& meant, scene::DrawList& list) {
  const Spots& balls = state.rack.balls;
  const Intention intention = intention_of(balls, meant.aim);
  const Vec2 ghost = intention.contact.at;
  line(balls[0].at(), ghost, 0.55f, list);
  if (intention.contact.ball != 0) {
    const Vec2 ahead = billiards::direction_of(meant.aim);
    const double fullness = glm::dot(ahead, intention.object_direction);
    line(ghost, ghost + intention.object_direction * (0.08 + 0.3 * fullness), 0.7f, list);
    line(ghost, ghost + (ahead - intention.object_direction * fullness) * 0.18, 0.35f, list);
  }
  const double spread = 2 * wobble_of(state.rack.players[state.rack.turn], meant.skill, meant.stroke()).aim;
  for (const double side : {-spread, spread}) {
    const Intention astray = intention_of(balls, meant.aim + side);
    if (spread == 0 || astray.contact.ball != intention.contact.ball) continue;
    line(balls[0].at(), astray.contact.at, 0.22f, list);
    line(astray.contact.at, astray.contact.at + astray.object_direction * 0.3, 0.3f, list);
  }
  const bool legal = intention.contact.ball == 0 || state.mode == Mode::practice ||
                     has(legal_targets(state.rack), intention.contact.ball);
  ring(ghost, ball_radius, ball_radius, legal ? faded(scene::white, 0.75f) : rgb(0xff5a4a), list);
  if (legal) return;
  for (const double slant : {-0.017, 0.017}) line(ghost - Vec2(0.017, slant), ghost + Vec2(0.017, slant), 1, list);
}

template <std::size_t count>
scene::Colour chosen_from(const std::array<scene::Colour, count>& colours, const play::Choice& choice,
                          const play::Frame& frame) {
  return colours[choice.value_in(frame)];
}

}  // namespace

const play::Choice guide_choice{.id = "guide", .label = "aim guide", .initial = 1};
// Odd rungs of the ladder unlock a cloth, and even ones a cue.
const play::Choice cloth_choice{
    .id = "cloth",
    .label = "cloth (won in the career)",
    .values = {"green", "blue", "claret", "slate", "violet"},
    .unlocked = [](int value, const play::Profile& profile) { return profile.mark(ladder_mark) >= 2 * value - 1; }};
const play::Choice cue_choice{.id = "cue",
                              .label = "cue (won in the career)",
                              .values = {"walnut", "ebony", "ruby", "jade", "gold"},
                              .unlocked = [](int value, const play::Profile& profile) {
                                return profile.mark(ladder_mark) >= std::int64_t{2} * value;
                              }};

View::View() {
  core::Random random(8);
  for (scene::Transform& axes : axes_) {
    axes = axes.turned({0, 0, 1}, random.uniform(0.8f, 2.3f))
               .turned({scene::heading(random.uniform(0, scene::full_turn)), 0}, 0.3f);
  }
}

Input View::read(const play::Controls& controls, const State& state) {
  const Input players = stance_.read(controls, state);
  const bool waiting = state.phase == Phase::aiming || state.phase == Phase::deciding;
  if (waiting && !state.computers_turn()) return players;
  const Input computers = rival_.think(state, rival_of(state).strength);
  return waiting ? computers : players;
}

void View::react(const State& state, const Events& events, scene::Cues& cues) {
  add_cues(events, cues);
  const double now = state.phase == Phase::rolling ? seconds_of(state.ticks) : 0;
  for (int ball = 0; ball < ball_count && now > turned_until_; ++ball)
    axes_[ball] = turned(axes_[ball], state.timeline(), ball, turned_until_, now);
  turned_until_ = now;
}

// A shot is sampled from its exact timeline instead of blended between ticks.
std::vector<BallPose> View::pose_balls(const State& previous, const State& current, float blend) const {
  std::vector<BallPose> poses;
  const bool rolling = current.phase == Phase::rolling;
  const double now = std::lerp(seconds_of(previous.phase == Phase::rolling ? previous.ticks : 0),
                               seconds_of(current.ticks), double{blend});
  for (int number = 0; number < ball_count; ++number) {
    const Spot& spot = rolling ? current.shot->start[number] : current.rack.balls[number];
    if (spot.on_table && !rolling) poses.push_back({number, lifted(spot.at()), axes_[number]});
    if (!spot.on_table || !rolling) continue;
    const billiards::Shot& shot = current.timeline();
    const billiards::Ball ball = shot.ball_at(number, now);
    BallPose pose{number, lifted(ball.position), turned(axes_[number], shot, number, turned_until_, now)};
    const double sunk = ball.pocketed ? (now - shot.paths[number].back().begins) / seconds_to_sink : 0;
    for (const billiards::Event& event : shot.events) {
      if (event.kind != billiards::Event::Kind::pocket || event.ball != number || !ball.pocketed) continue;
      pose.at = lifted(glm::mix(ball.position, billiards::pool_table().pockets[event.other].centre, std::sqrt(sunk)),
                       static_cast<float>(1 - sunk * sunk) * ball_radius);
      pose.shade = static_cast<float>(1 - sunk);
    }
    if (sunk < 1) poses.push_back(pose);
  }
  return poses;
}

void View::draw(const State& previous, const State& current, const play::Frame& frame, scene::DrawList& list) const {
  const bool with_controls = frame.showing != play::Showing::backdrop;
  const Layout layout(frame.area, with_controls);
  const scene::Camera camera = stance_.camera(current, layout);
  std::vector<BallPose> balls = pose_balls(previous, current, frame.blend);
  std::sort(balls.begin(), balls.end(), [&camera](const BallPose& a, const BallPose& b) {
    return glm::distance(a.at, camera.eye) > glm::distance(b.at, camera.eye);
  });

  list.begin({layout.page, theme().background});
  draw_table(camera, chosen_from(cloths, cloth_choice, frame), list);
  draw_shadows(balls, list);
  if (frame.live != nullptr && current.phase == Phase::aiming && !current.computers_turn()) {
    const Played meant = intended_shot(current.rack, stance_.stroke(current));
    if (!stance_.carrying && guide_choice.value_in(frame) != 0) draw_guide(current, meant, list);
    if (current.rack.in_hand != InHand::no || stance_.carrying) {
      ring(current.rack.balls[stance_.carrying.value_or(0)].at(), 0, ball_radius * 1.9f,
           faded(theme().accent, stance_.carrying ? 1 : 0.5f), list);
    }
    if (needs_call(current) && meant.called_ball != 0) {
      ring(billiards::pool_table().pockets[meant.called_pocket].centre, 0, 0.05f, theme().accent, list);
      // A ball's number may be face down.
      ring(current.rack.balls[meant.called_ball].at(), 0, ball_radius * 1.5f, theme().accent, list);
    }
  }
  list.begin({.camera = camera, .light = {glm::normalize(Vec3(-0.35f, -0.3f, 1)), 0.36f}});
  for (const BallPose& ball : balls) draw_ball(ball, ball_radius, list);
  draw_cue_of(current, frame, camera.eye.z < 1, list);
  if (with_controls) draw_scoreboard(current, stance_, layout, frame, list);
}

void View::draw_cue_of(const State& state, const play::Frame& frame, bool close_up, scene::DrawList& list) const {
  const float length = close_up ? 0.42f : 1.45f;  // Any more would pass behind the eye.
  const bool rolling = state.phase == Phase::rolling;
  const bool persons = (rolling ? state.shooter : state.rack.turn) == 0;
  const scene::Colour butt = persons ? chosen_from(butts, cue_choice, frame) : rgb(0x3a4a66);
  if (rolling && state.ticks < 14) {
    const float follow_through = -0.012f * std::sqrt(static_cast<float>(state.ticks));
    return draw_cue(state.shot->start[0].at(), state.shot->stroke(), follow_through, length, butt, list);
  }
  if (state.phase != Phase::aiming || frame.live == nullptr || stance_.carrying) return;
  if (state.computers_turn() && rival_.stroke() == nullptr) return;
  const Played meant = intended_shot(state.rack, state.computers_turn() ? *rival_.stroke() : stance_.stroke(state));
  draw_cue(state.rack.balls[0].at(), meant.stroke(), 0.012f + static_cast<float>(meant.speed) * 0.022f, length, butt,
           list);
}

}  // namespace pool
