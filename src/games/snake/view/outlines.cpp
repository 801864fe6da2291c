#include "snake/view/outlines.h"

#include "snake/view/pen.h"

namespace snake {
namespace {

// An edge is numbered by the corner that it starts from, plus the count of corners if it is vertical.
constexpr int corners_across = columns + 1;
constexpr int corner_count = corners_across * (rows + 1);

int edge_of(Cell cell, Direction side) {
  const int column = column_of(cell) + (side == Direction::right ? 1 : 0);
  const int row = row_of(cell) + (side == Direction::down ? 1 : 0);
  return row * corners_across + column + (across(side) != 0 ? corner_count : 0);
}

struct Nib {
  scene::Colour colour;
  float width;
};

constexpr Nib wall{ink::blue, 0.12f};
constexpr Nib open_border{scene::rgb(0xa5a3ab), 0.05f};
constexpr Nib obstacle{ink::graphite, 0.1f};
constexpr Nib food{ink::red, 0.09f};
constexpr Nib skin{ink::green, 0.09f};

// Whoever claims an edge last draws it.
std::array<const Nib*, std::size_t{2} * corner_count> claim_edges(const State& state) {
  std::array<const Nib*, std::size_t{2} * corner_count> edges{};
  const auto outline = [&](Cell cell, const Nib& nib, const auto& is_joined_to) {
    for (const Direction side : directions) {
      if (!is_joined_to(neighbour(cell, side, false), side)) edges[edge_of(cell, side)] = &nib;
    }
  };
  for (Cell cell = 0; cell < cell_count; ++cell) {
    outline(cell, state.wraps ? open_border : wall,
            [](std::optional<Cell> other, Direction) { return other.has_value(); });
  }
  for (const Cell tile : state.obstacles) {
    for (const Cell cell : cells_of_tile(tile)) {
      outline(cell, obstacle,
              [tile](std::optional<Cell> other, Direction) { return other && tile_of(*other) == tile; });
    }
  }
  if (state.food) outline(*state.food, food, [](std::optional<Cell>, Direction) { return false; });
  const std::vector<Cell>& body = state.body;
  for (std::size_t i = 0; i < body.size(); ++i) {
    outline(body[i], skin, [&](std::optional<Cell>, Direction side) {
      const std::optional<Cell> other = neighbour(body[i], side, state.wraps);
      return (i > 0 && other == body[i - 1]) || (i + 1 < body.size() && other == body[i + 1]);
    });
  }
  return edges;
}

}  // namespace

void draw_outlines(const State& state, int leaf, scene::DrawList& list) {
  const auto edges = claim_edges(state);
  for (int edge = 0; edge < 2 * corner_count; ++edge) {
    if (!edges[edge]) continue;
    const int corner = edge % corner_count;
    const Vec2 from(corner % corners_across, corner / corners_across);
    // Seeded by the edge, so that it holds still from one leaf to the next however the snake moves.
    const core::Seed seed = static_cast<core::Seed>(leaf) << 16 | static_cast<core::Seed>(edge);
    Pen(list, seed, edges[edge]->colour, edges[edge]->width)
        .line(from, from + (edge < corner_count ? Vec2(1, 0) : Vec2(0, 1)));
  }
}

}  // namespace snake
