#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstring>
#include <span>

#include "path/field.h"

// What the searches with four and with eight moves share. Each is Dijkstra's, with three things taken out of its inner
// loop.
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
namespace path {

// An arrival is one word, so that a step is one addition: its cost, the cell's index, and the way it was entered.
// With four moves the cost is that of its bucket, and half the word is enough.
template <Moves moves>
using Arrival = std::conditional_t<moves == Moves::four, std::uint32_t, std::uint64_t>;
template <class Word>
constexpr int way_bits = sizeof(Word) == 4 ? 2 : 3;
constexpr int cost_shift = 28;
static_assert((largest_side + 2) * (largest_side + 2) <= 1 << (cost_shift - way_bits<std::uint64_t>));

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

// By a cell's open neighbours and the way it was entered.
using WaysTable = std::array<std::array<Ways, 8>, 256>;

inline WaysTable ways_table(Moves moves, int times = 1) {
  WaysTable table{};
  for (int i = 0; i < 256 * 8; ++i)
    table[i / 8][i % 8] = static_cast<Ways>(times * ways_on(moves, i % 8, static_cast<Ways>(i / 8)));
  return table;
}

template <Moves moves>
Arrival<moves> step_of(const Grid& grid, int way) {
  const std::int64_t cost = moves == Moves::four ? 0 : cost_of(way);
  return static_cast<Arrival<moves>>((cost << cost_shift) + std::int64_t{grid.offset_of(way)} * way_count(moves) + way);
}

// A fan is what to add to an arrival for each of a set of straight steps, or of diagonal ones. No cell needs all four,
// so the last place holds their number.
constexpr std::size_t fan_size = 4;

// The fans of all sets, end to end.
template <Moves moves>
std::array<Arrival<moves>, 16 * fan_size> fans_of(const Grid& grid, int first_way) {
  std::array<Arrival<moves>, 16 * fan_size> fans{};
  for (unsigned ways = 1; ways < 15; ++ways) {
    Arrival<moves>* const fan = &fans[ways * fan_size];
    std::copy_n(&fans[(ways & (ways - 1)) * fan_size], fan_size, fan);
    fan[fan[fan_size - 1]++] = step_of<moves>(grid, first_way + std::countr_zero(ways));
  }
  return fans;
}

// Writes as many successors as fill one vector register.
template <class Word>
void fan_out(Word arrival, const Word* fan, std::same_as<Word*> auto... ends) {
  std::array<Word, 16 / sizeof(Word)> arrivals;
  const Word here = arrival >> way_bits<Word> << way_bits<Word>;
  for (std::size_t i = 0; i < arrivals.size(); ++i) arrivals[i] = here + fan[i];
  (std::memcpy(ends, arrivals.data(), sizeof arrivals), ...);
}

template <class Word>
Word count_of(const Word* fan) {
  return fan[fan_size - 1];
}

template <class Word>
struct Bucket {
  std::vector<Word>* room;
  std::size_t size = 0;

  std::span<const Word> arrivals() const { return {room->data(), size}; }
  Word* end_with_room_for(std::size_t more) const {
    if (room->size() < size + more) room->resize(2 * (size + more));
    return room->data() + size;
  }
  Bucket ending_at(const Word* end) const { return {room, static_cast<std::size_t>(end - room->data())}; }
};

// From a destination the search leaves by every way there is.
template <Moves moves, class Cost>
void set_out(const Grid& grid, std::span<const Point> destinations, Cost* best, Bucket<Arrival<moves>>& first) {
  for (const Point destination : destinations) {
    if (!grid.is_open(destination)) continue;
    const int index = grid.index_of(destination);
    best[index] = 0;
    for (int way = 0; way < way_count(moves); ++way) {
      if (!can_step(grid.open_neighbours()[index], way)) continue;
      *first.end_with_room_for(1) = static_cast<Arrival<moves>>(index) * way_count(moves) + step_of<moves>(grid, way);
      ++first.size;
    }
  }
}

}  // namespace path
