#include "path/field.h"

#include <cmath>
#include <numbers>

#include "path/arrivals.h"

namespace path {
namespace {

// With four moves a cell's word is its number of steps, above a byte that holds its open neighbours until it is
// reached. Its first arrival is its best, and leaves no ways on for later ones.
constexpr std::uint32_t one_step = 256;
constexpr std::uint32_t unreached = 0 - one_step;

void mark_unreached(std::span<const Ways> open, std::uint32_t* words) {
  std::array<Ways, 16> block{};  // Of a fixed size, so that its loop is vectorised.
  std::size_t done = 0;
  for (; done + block.size() <= open.size(); done += block.size()) {
    std::memcpy(block.data(), &open[done], block.size());
    for (std::size_t i = 0; i < block.size(); ++i) words[done + i] = unreached | block[i];
  }
  for (; done < open.size(); ++done) words[done] = unreached | open[done];
}

}  // namespace

void Field::search_four(const Grid& grid, std::span<const Point> destinations) {
  using Word = Arrival<Moves::four>;
  static const WaysTable fan_starts = ways_table(Moves::four, fan_size);
  const auto fans = fans_of<Moves::four>(grid, 0);
  costs_.resize(grid.open_neighbours().size());
  std::uint32_t* const best = costs_.data();
  mark_unreached(grid.open_neighbours(), best);

  Bucket<Word> now{rooms_for_four_.data()};
  Bucket<Word> soon{&rooms_for_four_[1]};
  set_out<Moves::four>(grid, destinations, best, now);
  for (std::uint32_t cost = one_step; now.size > 0; cost += one_step) {
    Word* soon_end = soon.end_with_room_for(fan_size * now.size);
    for (const Word arrival : now.arrivals()) {
      // Without its way, an arrival is its cell's offset in bytes. Compilers miss that, and this loop is all the time.
      std::uint32_t& word = *reinterpret_cast<std::uint32_t*>(reinterpret_cast<char*>(best) + (arrival & ~3U));
      const std::uint32_t before = word;
      word = std::min(cost, before);
      const Word* const fan = &fans[fan_starts[before % one_step][arrival % 4]];
      fan_out(arrival, fan, soon_end);
      soon_end += count_of(fan);
    }
    const Bucket<Word> emptied{now.room};
    now = soon.ending_at(soon_end);
    soon = emptied;
  }
}

template <class Cost>
void Field::search_eight(const Grid& grid, std::span<const Point> destinations, std::vector<Cost>& costs) {
  using Word = Arrival<Moves::eight>;
  static const WaysTable table = ways_table(Moves::eight);
  const auto straight_fans = fans_of<Moves::eight>(grid, 0);
  const auto diagonal_fans = fans_of<Moves::eight>(grid, 4);
  const Ways* const open = grid.open_neighbours().data();
  costs.resize(grid.open_neighbours().size());
  Cost* const best = costs.data();
  std::memset(best, 0xff, costs.size() * sizeof(Cost));

  Bucket<Word> now{rooms_for_eight_.data()};
  Bucket<Word> soon{&rooms_for_eight_[1]};
  Bucket<Word> later{&rooms_for_eight_[2]};
  set_out<Moves::eight>(grid, destinations, best, now);
  for (Cost least = straight_cost; now.size + soon.size > 0; least += straight_cost) {
    Word* soon_end = soon.end_with_room_for(5 * now.size);
    Word* later_end = later.end_with_room_for(2 * now.size);
    for (const Word arrival : now.arrivals()) {
      const auto index = static_cast<std::uint32_t>(arrival & ((1 << cost_shift) - 1)) >> way_bits<Word>;
      const auto cost = static_cast<Cost>(arrival >> cost_shift);
      const Cost before = best[index];
      const unsigned ways = table[open[index]][arrival % 8] & (0U - (cost < before ? 1U : 0U));
      best[index] = std::min(cost, before);

      const Word* const straights = &straight_fans[ways % 16 * fan_size];
      fan_out(arrival, straights, soon_end);
      fan_out(arrival, straights + 2, soon_end + 2);
      soon_end += count_of(straights);
      const Word* const diagonals = &diagonal_fans[ways / 16 * fan_size];
      const bool skips_a_bucket = cost + diagonal_cost >= least + 2 * straight_cost;
      const Word skipping = count_of(diagonals) & (Word{0} - (skips_a_bucket ? 1 : 0));
      fan_out(arrival, diagonals, soon_end, later_end);
      soon_end += count_of(diagonals) - skipping;
      later_end += skipping;
    }
    const Bucket<Word> emptied{now.room};
    now = soon.ending_at(soon_end);
    soon = later.ending_at(later_end);
    later = emptied;
  }
}

void Field::solve(const Grid& grid, std::span<const Point> destinations, Moves moves) {
  moves_ = moves;
  if (moves == Moves::four) return search_four(grid, destinations);
  if (grid.open_neighbours().size() < unreached / diagonal_cost) return search_eight(grid, destinations, costs_);
  costs_.clear();
  search_eight(grid, destinations, wide_costs_);
}

std::optional<std::uint64_t> Field::cost(const Grid& grid, Point from) const {
  if (!grid.contains(from)) return std::nullopt;
  const int index = grid.index_of(from);
  if (costs_.empty()) return ~wide_costs_[index] == 0 ? std::nullopt : std::optional(wide_costs_[index]);
  if (costs_[index] >= unreached) return std::nullopt;
  return moves_ == Moves::four ? std::uint64_t{costs_[index] / one_step} * straight_cost : costs_[index];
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
