#include "gems/bot.h"

namespace gems {
namespace {

// What falls in from above is unknown, so those cells stay empty.
double worth(const State& state, Move move) {
  constexpr std::array<double, 5> power_worth{0, 6, 6, 7, 14};
  const int wanted = state.mode == Mode::arcade ? target_of(state.level).kind : no_kind;
  Board board = state.board;
  std::swap(board[move.from], board[move.to]);
  // Low moves shake up more of the board, and so chance on more cascades.
  double total = 0.1 * row_of(move.to);
  std::optional<Move> swapped = move;
  for (int cascade = 1;; ++cascade, swapped.reset()) {
    const Clearing clearing = plan_clearing(board, swapped, state.mode != Mode::classic);
    if (clearing.cells == 0) return total;
    for_each_cell(clearing.cells,
                  [&](Cell cell) { total += wanted != no_kind && board[cell].kind == wanted ? cascade + 5 : cascade; });
    for (const Birth& birth : clearing.births) total += power_worth[static_cast<std::size_t>(birth.gem.power)];
    carry_out(board, clearing.cells, clearing.births);
  }
}

}  // namespace

Input Bot::think(const State& state) {
  // It pauses as a quick player would, so that its games can be followed.
  if (state.phase != Phase::waiting || --ticks_to_move_ > 0) return {};
  ticks_to_move_ = random_.between(15, 30);
  Input best;
  double best_worth = 0;
  for (const Move move : find_moves(state.board)) {
    const double value = worth(state, move) + random_.real(0, 0.05);
    if (value <= best_worth) continue;
    best = {move.from, move.to};
    best_worth = value;
  }
  return best;
}

}  // namespace gems
