#include "pool/rules/referee.h"

#include <algorithm>
#include <bit>
#include <numbers>

namespace pool {
namespace {

using billiards::radius;

constexpr Balls solids = 0x00fe;
constexpr Balls stripes = 0xfe00;

int count_of(Balls balls) { return std::popcount(static_cast<unsigned>(balls)); }

// What the referee saw.
struct Account {
  int first_hit = 0;
  bool crossed_string = false;  // The cue ball, before it hit anything.
  bool rail_after_hit = false;
  Balls driven_to_rails = 0;
  Balls pocketed = 0;
  bool as_called = false;
};

Account watch(const Played& played, const billiards::Shot& shot) {
  Account seen;
  for (const billiards::Event& event : shot.events) {
    if (event.kind == billiards::Event::Kind::ball && seen.first_hit == 0)
      seen.first_hit = event.ball + event.other;  // One of them is 0.
    if (seen.first_hit == 0 && event.at.y >= billiards::head_string) seen.crossed_string = true;
    if (event.kind == billiards::Event::Kind::cushion) {
      seen.rail_after_hit = seen.first_hit != 0;
      seen.driven_to_rails |= only(event.ball) & ~only(0);
    }
    if (event.kind == billiards::Event::Kind::pocket) {
      seen.pocketed |= only(event.ball);
      seen.as_called = seen.as_called || (event.ball == played.called_ball && event.other == played.called_pocket);
    }
  }
  return seen;
}

Foul foul_in(const Rack& rack, const Played& played, const Account& seen) {
  if (has(seen.pocketed, 0)) return Foul::scratch;
  if (played.push_out) return Foul::none;
  const bool weak_break = rack.is_break && seen.pocketed == 0 && count_of(seen.driven_to_rails) < 4;
  if (weak_break && rack.game == Game::eight_ball) return Foul::weak_break;
  if (seen.first_hit == 0) return Foul::no_contact;
  if (!has(legal_targets(rack), seen.first_hit)) return Foul::wrong_ball;
  if (weak_break) return Foul::weak_break;
  // From behind the head string, the cue ball must leave that area before it hits a ball in it.
  const bool hit_behind =
      rack.in_hand == InHand::behind_string && rack.balls[seen.first_hit].y < billiards::head_string;
  if (hit_behind && !seen.crossed_string) return Foul::behind_string;
  return seen.pocketed == 0 && !seen.rail_after_hit ? Foul::no_rail : Foul::none;
}

int judge_eight_ball(Rack& rack, const Played& played, const Account& seen, Balls targets) {
  const bool clean = rack.foul == Foul::none;
  if (has(seen.pocketed, 8) && rack.is_break) {
    spot_ball(rack.balls, 8, billiards::foot_spot);
    rack.verdict = Verdict::eight_on_break;
    return clean ? count_of(seen.pocketed) : 0;
  }
  const bool called = clean && seen.as_called && has(targets, played.called_ball);
  if (has(seen.pocketed, 8)) {
    const bool wins = called && played.called_ball == 8;
    rack.verdict = wins ? Verdict::cleared : Verdict::eight_too_soon;
    rack.winner = wins ? rack.turn : 1 - rack.turn;
    return wins ? 1 : 0;
  }
  if (rack.is_break) return clean ? count_of(seen.pocketed) : 0;
  if (clean && !called && (seen.pocketed & targets) != 0)
    rack.verdict = played.called_ball == 0 ? Verdict::safety : Verdict::not_as_called;
  if (!called) return 0;
  const bool is_solid = has(solids, played.called_ball);
  rack.players[rack.turn].group = is_solid ? Group::solids : Group::stripes;
  rack.players[1 - rack.turn].group = is_solid ? Group::stripes : Group::solids;
  return count_of(seen.pocketed & (is_solid ? solids : stripes));
}

int judge_nine_ball(Rack& rack, const Played& played, const Account& seen) {
  const bool counts = rack.foul == Foul::none && !played.push_out;
  if (played.push_out && rack.foul == Foul::none) rack.verdict = Verdict::pushed_out;
  if (has(seen.pocketed, 9) && !counts) spot_ball(rack.balls, 9, billiards::foot_spot);
  if (has(seen.pocketed, 9) && counts) {
    rack.verdict = Verdict::cleared;
    rack.winner = rack.turn;
  } else if (rack.players[rack.turn].fouls_in_a_row == 3) {
    rack.verdict = Verdict::three_fouls;
    rack.winner = 1 - rack.turn;
  }
  return counts ? count_of(seen.pocketed) : 0;
}

// With every legal ball behind the head string, the one nearest to it is spotted.
void bring_a_target_into_reach(Rack& rack) {
  int nearest = 0;
  for (int ball = 1; ball < ball_count; ++ball) {
    if (has(legal_targets(rack), ball) && (nearest == 0 || rack.balls[ball].y > rack.balls[nearest].y)) nearest = ball;
  }
  if (nearest != 0 && rack.balls[nearest].y < billiards::head_string)
    spot_ball(rack.balls, nearest, billiards::foot_spot);
}

// In the order of their places, row by row from the apex.
std::vector<int> shuffled_rack(Game game, core::Random& random) {
  const int count = game == Game::eight_ball ? 15 : 9;
  std::vector<int> order(count);
  const auto is_legal = [&] {
    return game == Game::eight_ball ? order[4] == 8 && has(solids, order[10]) != has(solids, order[14])
                                    : order[0] == 1 && order[4] == 9;
  };
  do {
    for (int i = 0; i < count; ++i) {
      order[i] = i + 1;
      std::swap(order[i], order[random.below(i + 1)]);
    }
  } while (!is_legal());
  return order;
}

}  // namespace

// The gaps of a real rack are never quite even, which is why no two breaks are alike.
void rack_up(Rack& rack, int breaker, core::Random& random) {
  rack = {.game = rack.game,
          .players = {Player{.experience = rack.players[0].experience, .racks = rack.players[0].racks},
                      Player{.experience = rack.players[1].experience, .racks = rack.players[1].racks}},
          .turn = breaker};
  rack.balls[0] = {billiards::head_spot.x, billiards::head_spot.y - 0.05, true};
  constexpr double spacing = 2 * radius + 0.0002;
  const std::vector<int> order = shuffled_rack(rack.game, random);
  auto next = order.begin();
  for (int row = 0; row < 5; ++row) {
    const int width = rack.game == Game::eight_ball || row < 3 ? row + 1 : 5 - row;
    for (int place = 0; place < width; ++place) {
      rack.balls[*next++] = {
          billiards::foot_spot.x + (place - (width - 1) / 2.0) * spacing + random.real(-6e-5, 6e-5),
          billiards::foot_spot.y + row * spacing * std::numbers::sqrt3 / 2 + random.real(-6e-5, 6e-5), true};
    }
  }
}

Balls on_table(const Spots& balls) {
  Balls present = 0;
  for (int ball = 1; ball < ball_count; ++ball) present |= balls[ball].on_table ? only(ball) : 0;
  return present;
}

Balls legal_targets(const Rack& rack) {
  const Balls present = on_table(rack.balls);
  if (rack.game == Game::nine_ball) return present & -present;
  const Group group = rack.players[rack.turn].group;
  if (group == Group::open) {
    // With a whole group gone from an open table, a player may claim it and go for the 8.
    const bool eight_allowed = rack.is_break || (present & solids) == 0 || (present & stripes) == 0;
    return eight_allowed ? present : present & ~only(8);
  }
  const Balls own = present & (group == Group::solids ? solids : stripes);
  return own != 0 ? own : only(8);
}

bool has_room(const Spots& balls, int ball, Vec2 at) {
  for (int other = 0; other < ball_count; ++other) {
    if (other != ball && balls[other].on_table && glm::distance(balls[other].at(), at) < 2 * radius) return false;
  }
  return billiards::pool_table().holds(at);
}

bool may_place_cue_ball(const Rack& rack, Vec2 at) {
  const bool allowed =
      rack.in_hand == InHand::anywhere || (rack.in_hand == InHand::behind_string && at.y < billiards::head_string);
  return allowed && has_room(rack.balls, 0, at);
}

// Towards the nearer end first, and then the other way.
void spot_ball(Spots& balls, int ball, Vec2 spot) {
  const double outwards = spot.y > billiards::table_length / 2 ? 0.001 : -0.001;
  for (int step = 0; step < 3000; ++step) {
    const Vec2 at = spot + Vec2(0, step < 700 ? step * outwards : (700 - step) * outwards);
    balls[ball] = {at.x, at.y, true};
    if (has_room(balls, ball, at)) return;
  }
}

billiards::Shot play_out(const Played& played, billiards::Keep keep) {
  std::array<billiards::Ball, ball_count> balls;
  for (int i = 1; i < ball_count; ++i)
    balls[i] = {.position = played.start[i].at(), .pocketed = !played.start[i].on_table};
  balls[0] = billiards::strike(played.start[0].at(), played.stroke());
  return billiards::simulate(balls, keep);
}

int judge(Rack& rack, const Played& played, const billiards::Shot& shot) {
  const Account seen = watch(played, shot);
  const Balls targets = legal_targets(rack);
  rack.foul = foul_in(rack, played, seen);
  const bool fouled = rack.foul != Foul::none;
  int& fouls = rack.players[rack.turn].fouls_in_a_row;
  fouls = fouled ? std::min(fouls + 1, 3) : 0;
  for (int i = 0; i < ball_count; ++i)
    rack.balls[i] = {shot.rest[i].position.x, shot.rest[i].position.y, !shot.rest[i].pocketed};

  rack.verdict = Verdict::missed;
  const bool eight_ball = rack.game == Game::eight_ball;
  const int pots = eight_ball ? judge_eight_ball(rack, played, seen, targets) : judge_nine_ball(rack, played, seen);
  if (pots > 0 && rack.verdict == Verdict::missed) rack.verdict = Verdict::potted;
  if (pots == 0) rack.turn = 1 - rack.turn;

  rack.in_hand = InHand::no;
  if (fouled && !(eight_ball && rack.foul == Foul::weak_break))
    rack.in_hand = eight_ball && rack.is_break ? InHand::behind_string : InHand::anywhere;
  if (!rack.balls[0].on_table) spot_ball(rack.balls, 0, billiards::head_spot - Vec2(0, 0.05));
  rack.may_push_out = !eight_ball && rack.is_break && !fouled;
  rack.is_break = false;
  if (rack.in_hand == InHand::behind_string) bring_a_target_into_reach(rack);
  return pots;
}

std::vector<Option> options_of(const Rack& rack) {
  if (rack.verdict == Verdict::eight_on_break) return {Option::play_on, Option::break_again};
  if (rack.verdict == Verdict::pushed_out) return {Option::play_on, Option::hand_back};
  if (rack.foul == Foul::weak_break && rack.game == Game::eight_ball)
    return {Option::play_on, Option::break_again, Option::make_them_break};
  return {};
}

void choose(Rack& rack, Option option, core::Random& random) {
  if (option == Option::hand_back || option == Option::make_them_break) rack.turn = 1 - rack.turn;
  if (option == Option::break_again || option == Option::make_them_break) rack_up(rack, rack.turn, random);
  rack.verdict = Verdict::none;
  rack.foul = Foul::none;
}

}  // namespace pool
