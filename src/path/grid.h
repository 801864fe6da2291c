#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace path {

constexpr int largest_side = 4096;

struct Point {
  int x = 0;
  int y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  bool operator==(const Point&) const = default;

  void fields(auto& field) {
    field("x", x);
    field("y", y);
  }
};

// The four straight steps, clockwise from the right with y down, then the diagonal after each.
constexpr std::array<Point, 8> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

// A bit for each of `steps`.
using Ways = std::uint8_t;

// A diagonal needs both cells beside it free as well.
constexpr bool can_step(Ways open_neighbours, int way) {
  const int needed = way < 4 ? 1 << way : 1 << way | 1 << (way - 4) | 1 << (way - 3) % 4;
  return (open_neighbours & needed) == needed;
}

// Open and blocked cells in a flat array with a blocked border, so that no step checks bounds. Each cell also knows
// which of its neighbours are open, which lets a search read one byte instead of eight.
class Grid {
 public:
  // All blocked.
  Grid(int width, int height)
      : width_(width),
        height_(height),
        open_(static_cast<std::size_t>(width + 2) * (height + 2)),
        neighbours_(open_.size()) {}

  int width() const { return width_; }
  int height() const { return height_; }
  bool contains(Point at) const { return at.x >= 0 && at.x < width_ && at.y >= 0 && at.y < height_; }
  bool is_open(Point at) const { return contains(at) && open_[index_of(at)] != 0; }

  void set_open(Point at, bool open) {
    open_[index_of(at)] = open ? 1 : 0;
    for (int way = 0; way < 8; ++way) {
      Ways& ways = neighbours_[index_of(at) - offset_of(way)];
      ways = static_cast<Ways>(open ? ways | 1 << way : ways & ~(1 << way));
    }
  }

  int index_of(Point at) const { return (at.y + 1) * (width_ + 2) + at.x + 1; }
  int offset_of(int way) const { return steps[way].y * (width_ + 2) + steps[way].x; }
  const std::vector<Ways>& open_neighbours() const { return neighbours_; }

 private:
  int width_;
  int height_;
  std::vector<std::uint8_t> open_;
  std::vector<Ways> neighbours_;
};

}  // namespace path
