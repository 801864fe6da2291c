#pragma once

#include <cmath>
#include <numbers>
#include <queue>
#include <span>

#include "path/grid.h"

namespace support {

// The textbook searches on a bordered array: what the path-finder must agree with, and is timed against.
class PlainSearch {
 public:
  explicit PlainSearch(const path::Grid& grid)
      : stride_(grid.width() + 2), open_(grid.open_neighbours().size()), queue_(open_.size()) {
    for (int i = 0; i < grid.width() * grid.height(); ++i) {
      const path::Point at{i % grid.width(), i / grid.width()};
      open_[grid.index_of(at)] = grid.is_open(at) ? 1 : 0;
    }
  }

  // Cells are named by Grid::index_of. Unreached ones are -1.
  const std::vector<int>& breadth_first(std::span<const int> goals) {
    steps_.assign(open_.size(), -1);
    int* end = queue_.data();
    const auto reach = [&](int cell, int steps) {
      if (open_[cell] == 0 || steps_[cell] >= 0) return;
      steps_[cell] = steps;
      *end++ = cell;
    };
    for (const int goal : goals) reach(goal, 0);
    for (const int* cell = queue_.data(); cell != end; ++cell) {
      const int at = *cell;
      const int steps = steps_[at] + 1;
      reach(at + 1, steps);
      reach(at - 1, steps);
      reach(at + stride_, steps);
      reach(at - stride_, steps);
    }
    return steps_;
  }

  // Unreached cells are infinite.
  const std::vector<double>& dijkstra(std::span<const int> goals) {
    distances_.assign(open_.size(), HUGE_VAL);
    const auto reach = [&](int cell, double distance) {
      if (open_[cell] == 0 || distances_[cell] <= distance) return;
      distances_[cell] = distance;
      heap_.emplace(distance, cell);
    };
    for (const int goal : goals) reach(goal, 0);
    while (!heap_.empty()) {
      const auto [distance, cell] = heap_.top();
      heap_.pop();
      if (distance > distances_[cell]) continue;
      for (const int step : {1, -1, stride_, -stride_}) reach(cell + step, distance + 1);
      for (const int across : {1, -1}) {
        for (const int down : {stride_, -stride_}) {
          if (open_[cell + across] != 0 && open_[cell + down] != 0)
            reach(cell + across + down, distance + std::numbers::sqrt2);
        }
      }
    }
    return distances_;
  }

 private:
  using Entry = std::pair<double, int>;
  struct Farther {
    bool operator()(const Entry& a, const Entry& b) const { return a.first > b.first; }
  };

  int stride_;
  std::vector<std::uint8_t> open_;
  std::vector<int> queue_;
  std::vector<int> steps_;
  std::vector<double> distances_;
  std::priority_queue<Entry, std::vector<Entry>, Farther> heap_;
};

}  // namespace support
