// Whole distance fields, beside plain searches and two libraries. Each contestant is given its map in its own form
// beforehand, and is timed from there.
#include <fmt/core.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

#include "measure.h"
#include "path/field.h"
#include "path/moving_ai.h"
#include "support/plain_search.h"
#include "support/samples.h"
#include "support/tower_mazes.h"

namespace bench {
namespace {

using path::Moves;
using path::Point;

struct Case {
  std::shared_ptr<const path::Grid> grid;
  Point goal;
};

using Solver = std::function<void(Point goal)>;
using Contestant = Solver (*)(const path::Grid&, Moves);

void for_each_open_cell(const path::Grid& grid, const auto& visit) {
  for (int i = 0; i < grid.width() * grid.height(); ++i) {
    if (const Point at{i % grid.width(), i / grid.width()}; grid.is_open(at)) visit(at);
  }
}

Solver ours(const path::Grid& grid, Moves moves) {
  return [&grid, moves, field = path::Field()](Point goal) mutable { field.solve(grid, {&goal, 1}, moves); };
}

Solver plain(const path::Grid& grid, Moves moves) {
  return [&grid, moves, search = support::PlainSearch(grid)](Point goal) mutable {
    const std::array goals{grid.index_of(goal)};
    moves == Moves::four ? void(search.breadth_first(goals)) : void(search.dijkstra(goals));
  };
}

// It cuts corners, which it has no switch for; the work is much the same.
Solver libtcod(const path::Grid& grid, Moves moves) {
  const std::shared_ptr<TCOD_Map> map(TCOD_map_new(grid.width(), grid.height()), TCOD_map_delete);
  for_each_open_cell(grid, [&](Point at) { TCOD_map_set_properties(map.get(), at.x, at.y, true, true); });
  const std::shared_ptr<TCOD_Dijkstra> search(TCOD_dijkstra_new(map.get(), moves == Moves::four ? 0 : 1.41421f),
                                              TCOD_dijkstra_delete);
  return [map, search](Point goal) { TCOD_dijkstra_compute(search.get(), goal.x, goal.y); };
}

Solver boost_graph(const path::Grid& grid, Moves moves) {
  struct Edge {
    int cost;
  };
  using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge, boost::no_property,
                                                   unsigned, unsigned>;
  std::vector<std::pair<unsigned, unsigned>> ends;
  std::vector<Edge> edges;
  for_each_open_cell(grid, [&](Point at) {
    for (int way = 0; way < (moves == Moves::four ? 4 : 8); ++way) {
      if (!path::can_step(grid.open_neighbours()[grid.index_of(at)], way)) continue;
      ends.emplace_back(grid.index_of(at), grid.index_of(at + path::steps[way]));
      edges.push_back({way < 4 ? path::straight_cost : path::diagonal_cost});
    }
  });
  const auto cells = static_cast<unsigned>(grid.open_neighbours().size());
  const auto graph = std::make_shared<Graph>(boost::edges_are_sorted, ends.begin(), ends.end(), edges.begin(), cells);
  return [&grid, moves, graph, costs = std::vector<int>(cells)](Point goal) mutable {
    const unsigned source = grid.index_of(goal);
    if (moves == Moves::eight) {
      return boost::dijkstra_shortest_paths_no_color_map(
          *graph, source, boost::weight_map(get(&Edge::cost, *graph)).distance_map(costs.data()));
    }
    std::fill(costs.begin(), costs.end(), 0);
    boost::breadth_first_search(
        *graph, source,
        boost::visitor(boost::make_bfs_visitor(boost::record_distances(costs.data(), boost::on_tree_edge()))));
  };
}

// A lap goes round all the cases, since repeating one would train the branch predictor.
class Laps {
 public:
  Laps(Contestant contestant, const std::vector<Case>& cases, Moves moves) {
    for (const Case& each : cases) {
      Solver& solver = solvers_[each.grid.get()];
      if (!solver) solver = contestant(*each.grid, moves);
      course_.emplace_back(&solver, each.goal);
    }
  }

  void run() {
    milliseconds_.push_back(milliseconds_of([this] {
      for (const auto& [solver, goal] : course_) (*solver)(goal);
    }));
  }
  double microseconds_a_field() const {
    return percentile(milliseconds_, 0.5) * 1000 / static_cast<double>(course_.size());
  }

 private:
  std::map<const path::Grid*, Solver> solvers_;
  std::vector<std::pair<Solver*, Point>> course_;
  std::vector<double> milliseconds_;
};

// How many times quicker we are than the plain search, and than the quicker library.
std::array<double, 2> compare(std::string_view name, const std::vector<Case>& cases, Moves moves) {
  // Two contestants take turns, so that a busy moment of the machine's falls on both.
  const auto race = [&](Contestant first, Contestant second, int laps) {
    std::array<Laps, 2> both{Laps(first, cases, moves), Laps(second, cases, moves)};
    for (int lap = 0; lap < 2 * laps; ++lap) both[lap % 2].run();
    return std::array{both[0].microseconds_a_field(), both[1].microseconds_a_field()};
  };
  const std::array close = race(ours, plain, 15);
  const std::array libraries = race(libtcod, boost_graph, 3);
  const std::array times{close[0], close[1], libraries[0], libraries[1]};
  const bool four = moves == Moves::four;
  report(fmt::format("path {} {:<16.16} us: {:.1f} | {:.0f} | {:.0f} | {:.0f}", four ? 4 : 8, name, times[0], times[1],
                     times[2], times[3]),
         times[1] / times[0], "x", at_least(four ? 1.5 : 4));
  return {times[1] / times[0], std::min(times[2], times[3]) / times[0]};
}

std::map<std::string, std::vector<Case>> public_maps(core::Random& random) {
  const std::string folder = "../shared/grid/maps/";
  std::map<std::string, std::vector<Case>> maps;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(SOURCE_FOLDER "/" + folder, absent)) {
    if (entry.path().extension() != ".map") continue;
    const std::string name = folder + entry.path().filename().string();
    const auto grid = std::make_shared<const path::Grid>(path::read_map(support::source_file(name)));
    const std::vector<path::Problem> problems = path::read_scenario(support::source_file(name + ".scen"), *grid);
    const std::size_t first = random.below(100);
    for (std::size_t i = 0; i < (grid->width() > 100 ? 4 : problems.size()); ++i) {
      maps[entry.path().stem()].push_back({grid, problems[(first + i * 23) % problems.size()].goal});
    }
  }
  if (maps.empty()) fmt::print("The public maps are not in {}, so only the tower mazes are timed.\n", folder);
  return maps;
}

}  // namespace

void measure_path(core::Seed seed) {
  core::Random random(seed);
  const auto maps = public_maps(random);
  std::vector<Case> mazes(300);
  for (Case& maze : mazes) maze = {std::make_shared<const path::Grid>(support::random_tower_maze(random)), {34, 17}};

  fmt::print(
      "path: microseconds a field for ours | plain search | libtcod | Boost.Graph, and our gain on the plain search\n");
  for (const Moves moves : {Moves::eight, Moves::four}) {
    const bool four = moves == Moves::four;
    compare("tower mazes", mazes, moves);
    std::array<double, 2> means{1, 1};
    for (const auto& [name, cases] : maps) {
      const std::array<double, 2> gains = compare(name, cases, moves);
      for (const std::size_t i : {0, 1}) means[i] *= std::pow(gains[i], 1.0 / static_cast<double>(maps.size()));
    }
    if (maps.empty()) continue;
    report(fmt::format("path {}: geometric mean gain on the plain search", four ? 4 : 8), means[0], "x",
           at_least(four ? 2.5 : 15));
    report(fmt::format("path {}: geometric mean gain on the quicker library", four ? 4 : 8), means[1], "x");
  }
}

}  // namespace bench
