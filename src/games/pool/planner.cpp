#include "pool/planner.h"

#include <algorithm>

#include "pool/rules/referee.h"
#include "pool/rules/sighting.h"

namespace pool {
namespace {

constexpr std::array pots_tried{4, 20, 80, 220};
constexpr std::array safeties_tried{4, 12, 50, 110};
constexpr int simulations_per_tick = 40;
constexpr int ticks_to_line_up = 50;

struct Pot {
  int ball;
  int pocket;
  Vec2 from;
  Vec2 ghost;  // Where the cue ball must be as it touches.
  double ease;
};

Vec2 unit(Vec2 vector) { return vector / std::max(glm::length(vector), 1e-12); }

int whole_aim_along(Vec2 way) { return static_cast<int>(aim_along(way)); }

// Every straight pot with a clear path, and a rough chance of each.
void find_pots(const Rack& rack, Vec2 from, std::vector<Pot>& pots) {
  const Balls targets = legal_targets(rack);
  for (int ball = 1; ball < ball_count; ++ball) {
    for (int pocket = 0; pocket < pocket_count && has(targets, ball); ++pocket) {
      const billiards::Pocket& hole = billiards::pool_table().pockets[pocket];
      const Vec2 object = rack.balls[ball].at();
      const Vec2 opening = unit(hole.centre - hole.mouth);
      const Vec2 way = hole.mouth + opening * 0.012 - object;
      const Vec2 ghost = object - unit(way) * (2 * billiards::radius);
      const double fullness = glm::dot(unit(ghost - from), unit(way));
      if (fullness < 0.2 || glm::dot(unit(way), opening) < 0.55) continue;
      if (sight_along(rack.balls, 0, from, unit(ghost - from)).ball != ball ||
          sight_along(rack.balls, ball, object, unit(way)).ball != 0)
        continue;
      const double hardness = (glm::distance(from, ghost) + 0.15) * (glm::length(way) + 0.1) / (fullness * fullness);
      pots.push_back({ball, pocket, from, ghost, 1 / (1 + hardness)});
    }
  }
}

// How good a table is for whoever is at it, from 0 to about 1.
double prospects(const Rack& rack) {
  std::vector<Pot> pots;
  find_pots(rack, rack.balls[0].at(), pots);
  double best = 0;
  double all = 0;
  for (const Pot& pot : pots) {
    best = std::max(best, pot.ease);
    all += pot.ease;
  }
  return best + 0.1 * std::min(all - best, 2.0);
}

double worth(const Rack& after, int player, int strength) {
  if (after.winner) return after.winner == player ? 3 : -4;
  if (after.foul != Foul::none) return -1.6;
  const double outlook = strength > 0 ? prospects(after) : 0.5;
  return after.turn == player ? 0.5 + outlook : -outlook;
}

}  // namespace

Planner::Planner(const Rack& rack, int strength, core::Seed seed) : rack_(rack), strength_(strength), random_(seed) {
  if (rack.is_break) {
    add_breaks();
    return;
  }
  const std::vector<Vec2> places = cue_ball_places();
  add_pots(places, pots_tried[strength]);
  add_safeties(places, safeties_tried[strength] * (candidates_.empty() ? 2 : 1));
}

// With ball in hand, a little behind each pot, and a few places at random.
std::vector<Vec2> Planner::cue_ball_places() {
  std::vector<Vec2> places{rack_.balls[0].at()};
  const auto add = [&](Vec2 wanted) {
    if (const Vec2 at = place_of(placing(0, wanted)); may_place_cue_ball(rack_, at)) places.push_back(at);
  };
  for (int ball = 1; ball < ball_count && rack_.in_hand != InHand::no; ++ball) {
    add({random_.real(0, billiards::table_width), random_.real(0, billiards::head_string)});
    for (const billiards::Pocket& pocket : billiards::pool_table().pockets) {
      const Vec2 behind = rack_.balls[ball].at() + unit(rack_.balls[ball].at() - pocket.mouth) * 0.28;
      if (has(legal_targets(rack_), ball)) add(behind + Vec2{random_.real(-0.07, 0.07), random_.real(-0.07, 0.07)});
    }
  }
  return places;
}

// A break is chaos, so searching for one would only find luck.
void Planner::add_breaks() {
  const Vec2 at = place_of(placing(0, billiards::head_spot + Vec2(random_.real(-0.35, 0.35), -0.02)));
  const Vec2 from = may_place_cue_ball(rack_, at) ? at : rack_.balls[0].at();
  candidates_.push_back({from,
                         {.command = Command::shoot,
                          .aim = whole_aim_along(billiards::foot_spot - from),
                          .speed = 6200 + 500 * strength_,
                          .y = -100}});
}

void Planner::add_pots(const std::vector<Vec2>& places, int count) {
  std::vector<Pot> pots;
  for (const Vec2 from : places) find_pots(rack_, from, pots);
  std::stable_sort(pots.begin(), pots.end(), [](const Pot& a, const Pot& b) { return a.ease > b.ease; });
  for (int i = 0; i < count && !pots.empty(); ++i) {
    const Pot& pot = pots[i % std::min<std::size_t>(pots.size(), 2 + 2 * strength_)];
    const double distance = glm::distance(pot.from, pot.ghost);
    // Trying a little to either side finds the allowance for throw.
    const int allowance = strength_ > 0 ? static_cast<int>(random_.real(-90, 90) / (distance + 0.05)) : 0;
    const double pace = random_.real(0, 1);
    candidates_.push_back({pot.from,
                           {.command = Command::shoot,
                            .aim = whole_aim_along(pot.ghost - pot.from) + allowance,
                            .speed = 750 + static_cast<int>(400 * distance + 2600 * pace * pace),
                            .y = strength_ > 0 ? random_.between(-4, 4) * 100 : 0,
                            .ball = pot.ball,
                            .pocket = pot.pocket}});
  }
}

// Any contact with a legal ball, straight or off a rail. The trials show which leave the other player nothing, and
// which happen to bank a ball.
void Planner::add_safeties(const std::vector<Vec2>& places, int count) {
  const Balls targets = legal_targets(rack_);
  for (int i = 0; i < count; ++i) {
    int ball = random_.between(1, ball_count - 1);
    for (int tries = 0; tries < ball_count && !has(targets, ball); ++tries) ball = ball % (ball_count - 1) + 1;
    const Vec2 from = places[random_.below(static_cast<int>(places.size()))];
    Vec2 target = rack_.balls[ball].at() + Vec2{random_.real(-1.5, 1.5), random_.real(-1.5, 1.5)} * billiards::radius;
    const bool hidden = sight_along(rack_.balls, 0, from, unit(target - from)).ball != ball;
    if (hidden) {
      const int axis = random_.below(2);
      const double far_rail = (axis == 0 ? billiards::table_width : billiards::table_length) - billiards::radius;
      target[axis] = 2 * (random_.chance(0.5) ? billiards::radius : far_rail) - target[axis];
    }
    const int aim = whole_aim_along(target - from) + (hidden ? random_.between(-4000, 4000) : 0);
    Spots balls = rack_.balls;
    balls[0] = {from.x, from.y, true};
    candidates_.push_back({from,
                           {.command = Command::shoot,
                            .aim = aim,
                            .speed = random_.between(hidden ? 1300 : 500, 3000),
                            .ball = ball,
                            .pocket = intention_of(balls, radians_of(aim)).pocket}});
  }
}

void Planner::try_once(Candidate& candidate) {
  Rack rack = rack_;
  rack.balls[0] = {candidate.cue_ball.x, candidate.cue_ball.y, true};
  const Played played = struck(intended_shot(rack, candidate.input), rack.players[rack.turn], random_);
  judge(rack, played, play_out(played, billiards::Keep::outcome));
  candidate.total += worth(rack, rack_.turn, strength_);
  ++candidate.trials;
}

bool Planner::think(int simulations) {
  for (; simulations > 0 && candidates_.size() > 1; --simulations) {
    Candidate& candidate = candidates_[next_];
    try_once(candidate);
    if (candidate.trials <= round_ * (round_ + 1) / 2 + 1 || ++next_ < candidates_.size()) continue;
    std::stable_sort(candidates_.begin(), candidates_.end(),
                     [](const Candidate& a, const Candidate& b) { return a.mean() > b.mean(); });
    candidates_.resize((candidates_.size() + 1) / 2);
    next_ = 0;
    ++round_;
  }
  return candidates_.size() == 1;
}

Input Thinker::think(const State& state, int strength) {
  if (state.phase != Phase::aiming) {
    planner_.reset();
    chosen_ = false;
    ticks_ = state.phase == Phase::deciding ? ticks_ + 1 : 0;
    if (ticks_ < ticks_per_second) return {};
    ticks_ = 0;
    // It plays on from a good table, and otherwise takes the other option.
    return {.command = Command::choose, .ball = prospects(state.rack) > 0.4 ? 0 : 1};
  }
  if (!planner_) planner_.emplace(state.rack, strength, random_.next());
  chosen_ = planner_->think(simulations_per_tick);
  if (!chosen_) return {};
  if (++ticks_ == 1 && planner_->cue_ball() != state.rack.balls[0].at()) {
    return placing(0, planner_->cue_ball() + 0.5 / placing_units_per_metre);
  }
  return ticks_ >= ticks_to_line_up ? planner_->stroke() : Input{};
}

}  // namespace pool
