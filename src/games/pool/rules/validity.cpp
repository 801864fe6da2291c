#include "billiards/contact.h"
#include "core/within.h"
#include "pool/rules/referee.h"
#include "pool/rules/rules.h"

namespace pool {
namespace {

using core::all;
using core::within;

constexpr int absurd_count = 1'000'000'000;

// The physics relies on this.
bool is_layout(const Spots& balls) {
  for (int ball = 0; ball < ball_count; ++ball) {
    if (!within(balls[ball].x, -1, 4) || !within(balls[ball].y, -1, 4)) return false;
    if (!balls[ball].on_table) continue;
    if (!billiards::pool_table().holds(balls[ball].at())) return false;
    for (int other = 0; other < ball; ++other) {
      const double gap = glm::distance(balls[ball].at(), balls[other].at()) - 2 * billiards::radius;
      if (balls[other].on_table && gap < -billiards::contact_slack) return false;
    }
  }
  return balls[0].on_table;
}

bool is_experience(const Experience& amounts) {
  return all(amounts, [](int amount) { return within(amount, 0, absurd_count); });
}

bool is_player(const Player& player) {
  return (!player.experience || is_experience(*player.experience)) && within(player.racks, 0, 100) &&
         within(player.fouls_in_a_row, 0, 3);
}

bool is_shot(const Played& shot) {
  return is_layout(shot.start) && within(shot.aim, -7, 7) && within(shot.speed, 0, 12) && within(shot.tip_x, -1, 1) &&
         within(shot.tip_y, -1, 1) && within(shot.elevation, 0, 1.5) && within(shot.called_ball, 0, ball_count - 1) &&
         within(shot.called_pocket, 0, pocket_count - 1);
}

}  // namespace

bool is_valid(const State& state) {
  const Rack& rack = state.rack;
  const bool has_what_it_needs = (state.phase != Phase::rolling || state.shot) &&
                                 (state.phase != Phase::deciding || !options_of(rack).empty()) &&
                                 (state.mode != Mode::career || rack.players[0].experience);
  return has_what_it_needs && is_layout(rack.balls) && all(rack.players, is_player) && within(rack.turn, 0, 1) &&
         within(rack.winner.value_or(0), 0, 1) && (!state.shot || is_shot(*state.shot)) &&
         within(state.shooter, 0, 1) && within(state.rival, 0, 100) && within(state.race_to, 1, 100) &&
         within(state.ticks, 0, absurd_count) && within(state.score, 0, absurd_count) && within(state.run, 0, 1000) &&
         is_experience(state.earned) && state.history.size() <= 100 && all(state.history, is_layout);
}

}  // namespace pool
