#include "towers/view/sandbox.h"

#include <chrono>

namespace towers {
namespace {

using scene::rgb;

Point cell_number(int index) { return {index % side, index / side}; }

// Its brightness falls all the way, so it reads in greyscale too.
Colour heat(float distance) {
  const std::array stops{rgb(0xffe680), rgb(0xf2823a), rgb(0xb83280), rgb(0x4d2a9c), rgb(0x12235e)};
  const float along = std::min(distance, 0.999f) * (stops.size() - 1);
  const auto index = static_cast<std::size_t>(along);
  return glm::mix(stops[index], stops[index + 1], glm::fract(along));
}

}  // namespace

void draw_flow_field(const State& state, const Desk& desk, scene::DrawList& list) {
  const Maze& maze = state.maze();
  std::uint64_t farthest = 1;
  for (int i = 0; i < side * side; ++i) farthest = std::max(farthest, maze.cost(cell_number(i)).value_or(0));
  for (int i = 0; i < side * side; ++i) {
    const Point cell = cell_number(i);
    const Rect square = Rect::around(centre_of(cell), Vec2(cell_size + 0.3f));
    const std::optional<std::uint64_t> cost = maze.cost(cell);
    if (cost && desk.shows_heat)
      list.add(scene::box(square, 0, heat(static_cast<float>(*cost) / static_cast<float>(farthest))));
    if (!cost) list.add(scene::box(square, 0, state.sandbox->has_wall(cell) ? palette::chalk : rgb(0x050d1f)));
  }
  for (int i = 0; desk.shows_arrows && i < side * side; ++i) {
    const std::optional<Point> next = maze.next(cell_number(i));
    if (!next) continue;
    const Vec2 at = centre_of(cell_number(i));
    const Vec2 ahead = glm::normalize(centre_of(*next) - at) * 2.0f;
    for (const float wing : {-1.0f, 1.0f}) {
      list.add(scene::Stroke{.from = {at - ahead + Vec2(-ahead.y, ahead.x) * wing * 0.8f, 0},
                             .width = 0.7f,
                             .to = {at + ahead, 0},
                             .colour = scene::faded(palette::chalk, 0.7f)});
    }
  }
}

// One solve is quicker than a browser's clock can tell, so it is repeated for a millisecond.
double time_solving(const State& state) {
  using Clock = std::chrono::steady_clock;
  const path::Moves moves = state.sandbox->four_moves ? path::Moves::four : path::Moves::eight;
  path::Field field;
  int solves = 0;
  const Clock::time_point began = Clock::now();
  std::chrono::duration<double, std::micro> elapsed{};
  for (; elapsed.count() < 1000; elapsed = Clock::now() - began, ++solves)
    field.solve(state.maze().grid, std::array{state.exit()}, moves);
  return elapsed.count() / solves;
}

}  // namespace towers
