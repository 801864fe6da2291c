// Dijkstra's search, with three things taken out of its inner loop.
//
// The heap. Arrivals wait in buckets one straight step wide. No step is shorter than that, so the order within a bucket
// does not matter, and no step reaches further than the bucket after next.
//
// Most of the neighbours. Of all equally short routes, only the one that takes its diagonal (or with four moves, its
// vertical) steps first is followed. So a cell usually passes the search on to one neighbour, and to more only
// along a diagonal or just past a corner. Which ones is looked up from how it was entered and what is open around it.
//
// The branches, which a maze makes unpredictable. Every arrival writes its largest possible number of successors, and
// the end of the bucket moves on by however many are real.
#include "path/field.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <numbers>

namespace path {
namespace {

// An arrival is one word, so that a step is one addition: its cost, the cell's index, and the way it was entered.
// With four moves the cost is that of its bucket, and half the word is enough.
template <Moves moves>
using Arrival = std::conditional_t<moves == Moves::four, std::uint32_t, std::uint64_t>;
constexpr int way_bits = 3;
constexpr int cost_shift = 28;
static_assert((largest_side + 2) * (largest_side + 2) <= 1 << (cost_shift - way_bits));

constexpr int cost_of(int way) { return way < 4 ? straight_cost : diagonal_cost; }
constexpr int way_count(Moves moves) { return moves == Moves::four ? 4 : 8; }
constexpr int diagonal_between(int a, int b) { return 4 + ((a + 1) % 4 == b ? a : b); }

constexpr Ways ways_on(Moves moves, int entered, Ways open) {
  int wanted = 1 << entered;
  if (entered >= 4) wanted |= 1 << (entered - 4) | 1 << (entered - 3) % 4;
  for (const int side : {(entered + 1) % 4, (entered + 3) % 4}) {
    const bool past_corner = (open >> diagonal_between((entered + 2) % 4, side) & 1) == 0;
    const bool vertical_of_four = moves == Moves::four && steps[entered].y != 0;
    if (entered < 4 && (past_corner || vertical_of_four)) wanted |= 1 << side | 1 << diagonal_between(entered, side);
  }
  int ways = 0;
  for (int way = 0; way < way_count(moves); ++way) ways |= can_step(open, way) ? wanted & 1 << way : 0;
  return static_cast<Ways>(ways);
}

using WaysTable = std::array<std::array<Ways, 8>, 256>;

const WaysTable& ways_table(Moves moves) {
  static const std::array<WaysTable, 2> tables = [] {
    std::array<WaysTable, 2> both{};
    for (int i = 0; i < 2 * 256 * 8; ++i) {
      both[i / 2048][i / 8 % 256][i % 8] = ways_on(static_cast<Moves>(i / 2048), i % 8, static_cast<Ways>(i / 8));
    }
    return both;
  }();
  return tables[static_cast<std::size_t>(moves)];
}

template <Moves moves>
Arrival<moves> step_of(const Grid& grid, int way) {
  const std::int64_t cost = moves == Moves::four ? 0 : cost_of(way);
  return static_cast<Arrival<moves>>((cost << cost_shift) + std::int64_t{grid.offset_of(way)} * (1 << way_bits) + way);
}

// What to add to an arrival for each of a set of straight steps, or of diagonal ones. No cell needs all four, so the
// last place holds their number, and the whole is one vector addition.
template <Moves moves>
using Fan = std::array<Arrival<moves>, 4>;

template <Moves moves>
std::array<Fan<moves>, 16> fans_of(const Grid& grid, int first_way) {
  std::array<Fan<moves>, 16> fans{};
  for (unsigned ways = 1; ways < 15; ++ways) {
    Fan<moves>& fan = fans[ways] = fans[ways & (ways - 1)];
    fan[static_cast<std::size_t>(fan.back()++)] = step_of<moves>(grid, first_way + std::countr_zero(ways));
  }
  return fans;
}

template <std::size_t count, class Word>
void fan_out(Word here, const std::array<Word, 4>& fan, Word* to) {
  std::array<Word, count> arrivals;
  for (std::size_t i = 0; i < count; ++i) arrivals[i] = here + fan[i];
  std::memcpy(to, arrivals.data(), sizeof arrivals);
}

template <class Word>
struct Bucket {
  std::vector<Word>* room;
  std::size_t size = 0;

  Word* end_with_room_for(std::size_t more) const {
    if (room->size() < size + more) room->resize(2 * (size + more));
    return room->data() + size;
  }
  void add(Word arrival) {
    *end_with_room_for(1) = arrival;
    ++size;
  }
  Bucket ending_at(const Word* end) const { return {room, static_cast<std::size_t>(end - room->data())}; }
};

// From a destination the search leaves by every way there is.
template <Moves moves>
void set_out(const Grid& grid, int index, Bucket<Arrival<moves>>& first) {
  for (int way = 0; way < way_count(moves); ++way) {
    if (!can_step(grid.open_neighbours()[index], way)) continue;
    first.add((static_cast<Arrival<moves>>(index) << way_bits) + step_of<moves>(grid, way));
  }
}

}  // namespace

template <Moves moves, class Cost>
void Field::search(const Grid& grid, std::span<const Point> destinations, std::vector<Cost>& costs) {
  using Word = Arrival<moves>;
  costs.resize(grid.open_neighbours().size());
  std::memset(costs.data(), 0xff, costs.size() * sizeof(Cost));
  Cost* const best = costs.data();
  const Ways* const open = grid.open_neighbours().data();
  const WaysTable& table = ways_table(moves);
  const auto straight_fans = fans_of<moves>(grid, 0);
  const auto diagonal_fans = fans_of<moves>(grid, 4);

  auto& rooms = std::get<Rooms<Word>>(buckets_);
  Bucket<Word> now{rooms.data()};
  Bucket<Word> soon{&rooms[1]};
  Bucket<Word> later{&rooms[2]};
  for (const Point destination : destinations) {
    if (!grid.is_open(destination)) continue;
    best[grid.index_of(destination)] = 0;
    set_out<moves>(grid, grid.index_of(destination), now);
  }

  for (Cost least = straight_cost; now.size + soon.size > 0; least += straight_cost) {
    Word* soon_end = soon.end_with_room_for(5 * now.size);
    Word* later_end = later.end_with_room_for(moves == Moves::eight ? 2 * now.size : 0);
    for (const Word arrival : std::span(now.room->data(), now.size)) {
      const auto index = static_cast<std::uint32_t>(arrival & ((1 << cost_shift) - 1)) >> way_bits;
      const Cost cost = moves == Moves::four ? least : static_cast<Cost>(arrival >> cost_shift);
      const Cost before = best[index];
      const unsigned ways = table[open[index]][arrival % 8] & (0U - (cost < before ? 1U : 0U));
      best[index] = std::min(cost, before);

      const Word here = arrival & ~Word{7};
      fan_out<4>(here, straight_fans[ways % 16], soon_end);
      soon_end += straight_fans[ways % 16].back();
      if constexpr (moves == Moves::eight) {
        const Fan<moves>& diagonals = diagonal_fans[ways / 16];
        const bool skips_a_bucket = cost + diagonal_cost >= least + 2 * straight_cost;
        const Word skipping = diagonals.back() & (Word{0} - (skips_a_bucket ? 1 : 0));
        fan_out<2>(here, diagonals, soon_end);
        fan_out<2>(here, diagonals, later_end);
        soon_end += diagonals.back() - skipping;
        later_end += skipping;
      }
    }
    const Bucket<Word> emptied{now.room};
    now = soon.ending_at(soon_end);
    soon = later.ending_at(later_end);
    later = emptied;
  }
}

void Field::solve(const Grid& grid, std::span<const Point> destinations, Moves moves) {
  moves_ = moves;
  const auto search_into = [&](auto& costs, auto& unused) {
    unused.clear();
    moves == Moves::four ? search<Moves::four>(grid, destinations, costs)
                         : search<Moves::eight>(grid, destinations, costs);
  };
  const bool fits = grid.open_neighbours().size() < std::numeric_limits<std::uint32_t>::max() / diagonal_cost;
  fits ? search_into(costs_, wide_costs_) : search_into(wide_costs_, costs_);
}

std::optional<std::uint64_t> Field::cost(const Grid& grid, Point from) const {
  const auto look_up = [&]<class Cost>(const std::vector<Cost>& costs) -> std::optional<std::uint64_t> {
    if (!grid.contains(from) || costs[grid.index_of(from)] == std::numeric_limits<Cost>::max()) return std::nullopt;
    return costs[grid.index_of(from)];
  };
  return costs_.empty() ? look_up(wide_costs_) : look_up(costs_);
}

// Straight steps are tried first, so a route keeps its line for as long as it can.
std::optional<Point> Field::next(const Grid& grid, Point from) const {
  const std::optional<std::uint64_t> here = cost(grid, from);
  for (int way = 0; here && way < way_count(moves_); ++way) {
    if (!can_step(grid.open_neighbours()[grid.index_of(from)], way)) continue;
    if (*cost(grid, from + steps[way]) + cost_of(way) == *here) return from + steps[way];
  }
  return std::nullopt;
}

double Field::route_length(const Grid& grid, Point from) const {
  if (!cost(grid, from)) return HUGE_VAL;
  int straights = 0;
  int diagonals = 0;
  while (const std::optional<Point> to = next(grid, from)) {
    ++(to->x != from.x && to->y != from.y ? diagonals : straights);
    from = *to;
  }
  return straights + diagonals * std::numbers::sqrt2;
}

}  // namespace path
