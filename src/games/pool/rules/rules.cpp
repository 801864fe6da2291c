#include "pool/rules/rules.h"

#include <algorithm>
#include <numbers>
#include <utility>

#include "core/maths.h"
#include "pool/rules/career.h"
#include "pool/rules/referee.h"

namespace pool {
namespace {

using Kind = Event::Kind;

constexpr double degree = std::numbers::pi / 180;
constexpr int ticks_between_racks = 3 * ticks_per_second;
constexpr int hurry_factor = 4;
constexpr std::size_t most_undos = 12;
constexpr int points_per_pot = 10;
constexpr int points_per_ball_of_run = 5;
constexpr int points_per_rack = 100;  // For each step of the opponent's strength.

void remember_for_undo(State& state) {
  if (state.mode != Mode::practice) return;
  if (state.history.size() >= most_undos) state.history.erase(state.history.begin());
  state.history.push_back(state.rack.balls);
}

void begin_rolling(State& state, bool replaying, Events& events) {
  state.phase = Phase::rolling;
  state.ticks = 0;
  state.replaying = replaying;
  state.hurried = false;
  events.push_back({state.shot->stroke().miscues() ? Kind::miscued : Kind::struck, state.shot->speed});
}

void shoot(State& state, const Input& input, Events& events) {
  remember_for_undo(state);
  state.shot = struck(intended_shot(state.rack, input), state.rack.players[state.rack.turn], state.random);
  state.shooter = state.rack.turn;
  state.simulated.reset();
  begin_rolling(state, false, events);
}

void aim(State& state, const Input& input, Events& events) {
  if (input.command == Command::shoot) shoot(state, input, events);
  if (input.command == Command::replay && state.shot) begin_rolling(state, true, events);
  if (input.command == Command::place && may_place(state, input.ball, place_of(input))) {
    state.rack.balls[input.ball] = {place_of(input).x, place_of(input).y, true};
  }
  if (input.command == Command::undo && !state.history.empty()) {
    state.rack.balls = state.history.back();
    state.history.pop_back();
  }
}

// Trying teaches something, and succeeding more.
void learn(State& state, bool potted) {
  state.earned = {};
  state.earned[static_cast<std::size_t>(state.shot->skill)] = potted ? 12 : 5;
  if (uses_spin(state.shot->stroke())) state.earned[static_cast<std::size_t>(Skill::spin)] = potted ? 8 : 3;
  for (std::size_t i = 0; i < skill_count; ++i) (*state.rack.players[0].experience)[i] += state.earned[i];
}

// In practice there are no turns, fouls or groups, and an empty table is racked again.
void end_practice_shot(State& state) {
  Rack judged = state.rack;
  judge(judged, *state.shot, state.timeline());
  state.rack = {.game = judged.game, .balls = judged.balls, .is_break = false, .in_hand = InHand::anywhere};
  for (int ball = 1; ball < ball_count; ++ball) state.rack.balls[ball].on_table = !state.timeline().rest[ball].pocketed;
  if (on_table(state.rack.balls) == 0) rack_up(state.rack, 0, state.random);
}

void end_shot(State& state, Events& events) {
  state.phase = Phase::aiming;
  state.ticks = 0;
  if (std::exchange(state.replaying, false)) return;
  if (state.mode == Mode::practice) return end_practice_shot(state);

  Rack& rack = state.rack;
  const int pots = judge(rack, *state.shot, state.timeline());
  if (state.shooter == 0) {
    for (int pot = 0; pot < pots; ++pot) state.score += points_per_pot + points_per_ball_of_run * state.run++;
    if (pots == 0 || rack.winner) state.run = 0;
    if (state.mode == Mode::career) learn(state, pots > 0);
  }
  events.push_back({rack.foul == Foul::none ? Kind::shot_ended : Kind::foul});
  if (!options_of(rack).empty()) state.phase = Phase::deciding;
  if (!rack.winner) return;
  if (rack.winner == 0) state.score += std::int64_t{points_per_rack} * (1 + rival_of(state).strength);
  state.phase = ++rack.players[*rack.winner].racks >= state.race_to ? Phase::finished : Phase::between_racks;
  events.push_back({Kind::rack_ended});
}

void roll(State& state, const Input& input, Events& events) {
  if (input.command == Command::hurry) state.hurried = !state.hurried;
  const double from = static_cast<double>(state.ticks) / ticks_per_second;
  state.ticks += state.hurried ? hurry_factor : 1;
  const double to = static_cast<double>(state.ticks) / ticks_per_second;
  constexpr std::array kinds{Kind::click, Kind::click, Kind::thud, Kind::drop};
  for (const billiards::Event& event : state.timeline().events) {
    const bool impact = event.kind != billiards::Event::Kind::transition;
    if (impact && event.time >= from && event.time < to)
      events.push_back({kinds[static_cast<std::size_t>(event.kind)], event.speed});
  }
  if (to > state.timeline().seconds() + 0.25) end_shot(state, events);
}

void decide(State& state, const Input& input) {
  const std::vector<Option> options = options_of(state.rack);
  if (input.command != Command::choose || static_cast<std::size_t>(input.ball) >= options.size()) return;
  choose(state.rack, options[input.ball], state.random);
  state.phase = Phase::aiming;
}

// Breaks alternate.
void wait_for_next_rack(State& state) {
  if (++state.ticks < ticks_between_racks) return;
  rack_up(state.rack, (state.rack.players[0].racks + state.rack.players[1].racks) % 2, state.random);
  state.phase = Phase::aiming;
  state.ticks = state.run = 0;
  state.shot.reset();
}

}  // namespace

const billiards::Shot& State::timeline() const {
  if (!simulated) simulated = std::make_shared<const billiards::Shot>(play_out(*shot, billiards::Keep::paths));
  return *simulated;
}

State new_game(const Setup& setup, core::Seed seed) {
  State state{.random = core::Random(seed), .mode = setup.mode, .rival = setup.rival, .rack = {.game = setup.game}};
  if (setup.mode == Mode::career) state.rack.players[0].experience = setup.experience;
  if (setup.mode == Mode::career || setup.mode == Mode::computer) {
    state.rack.players[1].experience = rival_of(state).experience;
    state.race_to = rival_of(state).race_to;
  }
  rack_up(state.rack, 0, state.random);
  return state;
}

// Replays depend on how this rounds.
double radians_of(double aim) { return aim * degree / 1000; }

double aim_along(Vec2 way) { return core::atan2(way.y, way.x) * 180'000 / std::numbers::pi; }

Played intended_shot(const Rack& rack, const Input& input) {
  const double aim = radians_of(input.aim % 360'000);
  return {.start = rack.balls,
          .aim = aim,
          .speed = std::clamp(input.speed, slowest_cue, fastest_cue) / 1000.0,
          .tip_x = std::clamp(input.x, -farthest_tip, farthest_tip) / 1000.0,
          .tip_y = std::clamp(input.y, -farthest_tip, farthest_tip) / 1000.0,
          .elevation = std::clamp(input.elevation, 0, steepest_cue) * degree,
          .called_ball = std::clamp(input.ball, 0, ball_count - 1),
          .called_pocket = std::clamp(input.pocket, 0, pocket_count - 1),
          .push_out = input.push_out && rack.may_push_out,
          .skill = skill_for(rack, aim)};
}

Played struck(Played played, const Player& player, core::Random& random) {
  // Near enough to a normal distribution, from arithmetic that is the same everywhere.
  const auto error = [&random] {
    double sum = 0;
    for (int i = 0; i < 3; ++i) sum += random.real(-1, 1);
    return sum;
  };
  const Wobble wobble = wobble_of(player, played.skill, played.stroke());
  played.aim += wobble.aim * error();
  played.speed *= 1 + wobble.speed * error();
  played.tip_x += wobble.tip * error();
  played.tip_y += wobble.tip * error();
  return played;
}

bool needs_call(const State& state) {
  return state.rack.game == Game::eight_ball && !state.rack.is_break && state.mode != Mode::practice;
}

Input placing(int ball, Vec2 at) {
  const glm::ivec2 units = glm::clamp(at, -1.0, 4.0) * placing_units_per_metre;
  return {.command = Command::place, .x = units.x, .y = units.y, .ball = ball};
}

Vec2 place_of(const Input& input) { return Vec2(input.x, input.y) / placing_units_per_metre; }

bool may_place(const State& state, int ball, Vec2 at) {
  if (state.mode != Mode::practice) return ball == 0 && may_place_cue_ball(state.rack, at);
  return ball >= 0 && ball < ball_count && state.rack.balls[ball].on_table && has_room(state.rack.balls, ball, at);
}

void step(State& state, const Input& input, Events& events) {
  switch (state.phase) {
    case Phase::aiming: return aim(state, input, events);
    case Phase::rolling: return roll(state, input, events);
    case Phase::deciding: return decide(state, input);
    case Phase::between_racks: return wait_for_next_rack(state);
    case Phase::finished: return;
  }
}

}  // namespace pool
