#include "snake/rules/rules.h"

#include <algorithm>

namespace snake {
namespace {

constexpr int starting_row = rows / 2;
constexpr std::size_t obstacle_count = 8;

CellSet occupied(const State& state) {
  CellSet cells = cells_of_tiles(state.obstacles);
  for (const Cell cell : state.body) cells[cell] = true;
  return cells;
}

// Counts off free cells instead of trying random ones, so it takes no longer as the board fills.
void place_food(State& state) {
  const CellSet taken = occupied(state);
  state.food.reset();
  int to_skip = state.random.below(cell_count - static_cast<int>(taken.count()));
  for (Cell cell = 0; cell < cell_count && !state.food; ++cell) {
    if (!taken[cell] && to_skip-- == 0) state.food = cell;
  }
}

// No two touch, even at a corner, so they never cut the board in two. The starting row stays clear.
void place_obstacles(State& state) {
  while (state.obstacles.size() < obstacle_count) {
    const Cell tile = tile_of(state.random.below(cell_count));
    const auto touches = [tile](Cell other) {
      return std::abs(column_of(tile) - column_of(other)) <= 2 && std::abs(row_of(tile) - row_of(other)) <= 2;
    };
    if (row_of(tile) != starting_row && std::none_of(state.obstacles.begin(), state.obstacles.end(), touches)) {
      state.obstacles.push_back(tile);
    }
  }
}

// Each turn is checked against the one queued before it, so two quick presses make a U-turn and never a reversal.
void queue_turn(State& state, Direction way) {
  if (way != state.final_heading() && !at_right_angles(way, state.final_heading())) return;
  state.phase = Phase::moving;
  if (state.turns.size() < most_queued_turns && at_right_angles(way, state.final_heading())) state.turns.push_back(way);
}

// The tail's cell is safe, because the tail leaves it on the same step: food is never under the snake.
bool is_deadly(const State& state, Cell cell) {
  const auto before_tail = state.body.end() - 1;
  return std::find(state.body.begin(), before_tail, cell) != before_tail ||
         std::find(state.obstacles.begin(), state.obstacles.end(), tile_of(cell)) != state.obstacles.end();
}

void slither(State& state, Events& events) {
  if (!state.turns.empty()) {
    state.heading = state.turns.front();
    state.turns.erase(state.turns.begin());
    events.push_back(Event::turned);
  }
  const std::optional<Cell> next = neighbour(state.body.front(), state.heading, state.wraps);
  if (!next || is_deadly(state, *next)) {
    state.phase = Phase::crashed;
    return events.push_back(Event::crashed);
  }
  const bool eats = next == state.food;
  if (!eats) state.body.pop_back();
  state.body.insert(state.body.begin(), *next);
  events.push_back(eats ? Event::ate : Event::stepped);
  if (eats) place_food(state);
  if (!state.food) {
    state.phase = Phase::won;
    events.push_back(Event::won);
  }
}

bool on_board(Cell cell) { return cell >= 0 && cell < cell_count; }

bool is_joined_up(const State& state) {
  const auto apart = [&state](Cell a, Cell b) {
    return std::none_of(directions.begin(), directions.end(),
                        [&](Direction way) { return neighbour(a, way, state.wraps) == b; });
  };
  return std::adjacent_find(state.body.begin(), state.body.end(), apart) == state.body.end();
}

}  // namespace

State new_game(const Setup& setup, core::Seed seed) {
  State state{.random = core::Random(seed), .wraps = setup.wraps, .speed = setup.speed};
  for (int i = 0; i < starting_length; ++i) state.body.push_back(cell_at(6 - i, starting_row));
  if (setup.obstacles) place_obstacles(state);
  place_food(state);
  return state;
}

void step(State& state, const Input& input, Events& events) {
  if (state.phase == Phase::crashed || state.phase == Phase::won) return;
  queue_turn(state, input.first);
  queue_turn(state, input.second);
  if (state.phase == Phase::ready || --state.ticks_to_step > 0) return;
  state.ticks_to_step = ticks_per_step[state.speed];
  slither(state, events);
}

bool is_valid(const State& state) {
  const auto is_tile = [](Cell cell) { return on_board(cell) && cell == tile_of(cell); };
  const bool in_range = state.speed >= 0 && state.speed < static_cast<int>(ticks_per_step.size()) &&
                        state.ticks_to_step >= 1 && state.ticks_to_step <= ticks_per_step.front() &&
                        state.heading != Direction::none && state.turns.size() <= most_queued_turns &&
                        std::count(state.turns.begin(), state.turns.end(), Direction::none) == 0 &&
                        state.score() >= 0 && std::all_of(state.body.begin(), state.body.end(), on_board) &&
                        std::all_of(state.obstacles.begin(), state.obstacles.end(), is_tile);
  if (!in_range) return false;
  const CellSet taken = occupied(state);
  const bool food_fits = state.food ? on_board(*state.food) && !taken[*state.food] : state.phase == Phase::won;
  return food_fits && taken.count() == state.body.size() + 4 * state.obstacles.size() && is_joined_up(state);
}

}  // namespace snake
