#include <algorithm>

#include "core/within.h"
#include "gems/rules/rules.h"

namespace gems {
namespace {

using core::all;
using core::within;

// Far above anything that play reaches, and far below overflow.
constexpr int absurd_count = 100'000;
constexpr std::int64_t absurd_score = 1'000'000'000'000;

bool is_gem(const Gem& gem) {
  return gem.power == Power::star ? gem.kind == no_kind : within(gem.kind, 0, kind_count - 1);
}

}  // namespace

bool is_valid(const State& state) {
  const bool pieces = all(state.board, is_gem) && state.births.size() <= cell_count &&
                      all(state.births, [](const Birth& birth) { return on_board(birth.cell) && is_gem(birth.gem); }) &&
                      all(state.drops, [](int drop) { return within(drop, 0, 2 * side); });
  const bool moves = state.queue.size() <= most_queued_moves && all(state.queue, between_neighbours) &&
                     (!state.hint || between_neighbours(*state.hint)) &&
                     (state.phase != Phase::swapping || between_neighbours(state.swap));
  return pieces && moves && within(state.score, 0, absurd_score) && within(state.phase_ticks, 0, 100) &&
         within(state.cascade, 0, absurd_count) && within(state.ticks_left, 0, classic_ticks) &&
         within(state.idle_ticks, 0, ticks_to_hint) && within(state.level, 1, absurd_count) &&
         within(state.progress, 0, absurd_count) && within(state.moves_left, 0, moves_per_level);
}

}  // namespace gems
