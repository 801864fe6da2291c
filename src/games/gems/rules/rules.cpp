#include "gems/rules/rules.h"

#include <algorithm>
#include <cmath>

namespace gems {
namespace {

using Kind = Event::Kind;

constexpr int warning_seconds = 10;

void enter(State& state, Phase phase) {
  state.phase = phase;
  state.phase_ticks = 0;
}

void deal_anew(State& state) {
  deal(state.board, state.random);
  // Each column comes from a little higher than the last, so the board pours in.
  for (Cell cell = 0; cell < cell_count; ++cell) state.drops[cell] = side + column_of(cell);
  enter(state, Phase::falling);
}

// Classic alone has penalties, and they never take the score below zero.
std::int64_t charge(State& state, std::int64_t points) {
  const std::int64_t charged = state.mode == Mode::classic ? std::min(points, state.score) : 0;
  state.score -= charged;
  return charged;
}

bool out_of_play(const State& state) {
  return (state.mode == Mode::classic && state.ticks_left == 0) ||
         (state.mode == Mode::arcade && state.moves_left == 0);
}

// Returns false if nothing clears.
bool begin_clearing(State& state, std::optional<Move> swapped, Events& events) {
  Clearing clearing = plan_clearing(state.board, swapped, state.mode != Mode::classic);
  if (clearing.cells == 0) return false;
  state.doomed = clearing.cells;
  state.births = std::move(clearing.births);
  const int points = std::popcount(state.doomed) * ++state.cascade;
  state.score += points;
  if (state.mode == Mode::arcade) {
    const int wanted = target_of(state.level).kind;
    if (wanted == no_kind) state.progress += points;
    for_each_cell(wanted == no_kind ? 0 : state.doomed,
                  [&](Cell cell) { state.progress += state.board[cell].kind == wanted ? 1 : 0; });
  }
  events.push_back({Kind::cleared, state.doomed, points});
  for (const Blast& blast : clearing.blasts) events.push_back({Kind::blast, blast.reach, 0, blast.cell, blast.power});
  enter(state, Phase::clearing);
  return true;
}

void win_level(State& state, Events& events) {
  const int bonus = state.moves_left * points_per_spare_move;
  state.score += bonus;
  ++state.level;
  state.progress = 0;
  state.moves_left = moves_per_level;
  events.push_back({.kind = Kind::level_won, .amount = bonus});
}

void come_to_rest(State& state, Events& events) {
  enter(state, Phase::waiting);
  state.cascade = 0;
  if (state.mode == Mode::arcade && state.progress >= target_of(state.level).amount) win_level(state, events);
  if (out_of_play(state) || !find_moves(state.board).empty()) return;
  events.push_back({.kind = Kind::stuck, .amount = charge(state, stuck_penalty)});
  deal_anew(state);
}

void show_hint(State& state, Events& events) {
  const std::vector<Move> moves = find_moves(state.board);
  if (state.hint || moves.empty()) return;
  state.hint = moves.back();  // The lowest, which stirs the board most.
  events.push_back({.kind = Kind::hinted, .amount = charge(state, (state.score + 5) / 10)});
}

void wait(State& state, const Input& input, Events& events) {
  // A move made before the bell is still played, but none is after the last of a level.
  if (!state.queue.empty() && state.moves_left > 0) {
    state.swap = state.queue.front();
    state.queue.erase(state.queue.begin());
    events.push_back({Kind::swapped, only(state.swap.from) | only(state.swap.to)});
    enter(state, Phase::swapping);
  } else if (out_of_play(state)) {
    state.finished = true;
    events.push_back({Kind::finished});
  } else if (state.mode == Mode::zen ? input.wants_hint : state.idle_ticks >= ticks_to_hint) {
    show_hint(state, events);
  }
}

void swap(State& state, Events& events) {
  if (state.phase_ticks >= 2 * swap_ticks) return enter(state, Phase::waiting);
  if (state.phase_ticks != swap_ticks) return;
  if (!is_legal(state.board, state.swap))
    return events.push_back({Kind::slid_back, only(state.swap.from) | only(state.swap.to)});
  std::swap(state.board[state.swap.from], state.board[state.swap.to]);
  state.idle_ticks = 0;
  state.hint.reset();
  if (state.mode == Mode::arcade) state.moves_left = std::max(state.moves_left - 1, 0);
  begin_clearing(state, state.swap, events);
}

void clear(State& state) {
  if (state.phase_ticks < clear_ticks) return;
  state.drops = carry_out(state.board, state.doomed, state.births);
  state.doomed = 0;
  state.births.clear();
  for (Gem& gem : state.board) {
    if (gem == Gem{}) gem.kind = state.random.below(kind_count);
  }
  enter(state, Phase::falling);
}

void fall(State& state, Events& events) {
  const auto landing = static_cast<int>(fall_ticks(*std::max_element(state.drops.begin(), state.drops.end()))) + 1;
  if (state.phase_ticks == landing) events.push_back({Kind::landed});
  if (state.phase_ticks < landing + bounce_ticks) return;
  state.drops = {};
  if (!begin_clearing(state, std::nullopt, events)) come_to_rest(state, events);
}

void run_clocks(State& state, Events& events) {
  // A swap that slides back is not a move, so it does not stop the wait.
  const bool idle = state.phase == Phase::waiting || state.phase == Phase::swapping;
  if (idle) state.idle_ticks = std::min(state.idle_ticks + 1, ticks_to_hint);
  if (state.phase != Phase::waiting) ++state.phase_ticks;
  if (state.mode != Mode::classic || state.ticks_left == 0) return;
  const int seconds = --state.ticks_left / ticks_per_second;
  if (state.ticks_left % ticks_per_second == 0 && seconds > 0 && seconds <= warning_seconds) {
    events.push_back({.kind = Kind::second_left, .amount = seconds});
  }
}

}  // namespace

Target target_of(int level) {
  if (level % 2 == 0) return {7 + level, level / 2 * 3 % kind_count};
  return {55 + 10 * level};
}

double fall_ticks(int cells) { return std::sqrt(2 * cells / gravity); }

State new_game(Mode mode, core::Seed seed) {
  State state{core::Random(seed), mode};
  deal_anew(state);
  return state;
}

void step(State& state, const Input& input, Events& events) {
  if (state.finished) return;
  const Move move{input.from, input.to};
  const bool too_late = state.mode == Mode::classic && state.ticks_left == 0;
  if (between_neighbours(move) && !too_late && state.queue.size() < most_queued_moves) state.queue.push_back(move);
  run_clocks(state, events);
  switch (state.phase) {
    case Phase::waiting: return wait(state, input, events);
    case Phase::swapping: return swap(state, events);
    case Phase::clearing: return clear(state);
    case Phase::falling: return fall(state, events);
  }
}

}  // namespace gems
