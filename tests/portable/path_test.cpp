#include <gtest/gtest.h>

#include <filesystem>

#include "path/field.h"
#include "path/moving_ai.h"
#include "support/plain_search.h"
#include "support/samples.h"

namespace path {
namespace {

Grid random_grid(core::Random& random) {
  Grid grid(random.between(1, 40), random.between(1, 40));
  const double openness = random.real(0.5, 1.05);
  // Each cell is set twice, as a game's edits would.
  for (int i = 0; i < 2 * grid.width() * grid.height(); ++i) {
    grid.set_open({i % grid.width(), i / grid.width() % grid.height()}, random.chance(openness));
  }
  return grid;
}

void expect_cell(const Grid& grid, const Field& field, Point at, double expected) {
  ASSERT_EQ(field.cost(grid, at).has_value(), std::isfinite(expected));
  ASSERT_EQ(field.next(grid, at).has_value(), std::isfinite(expected) && expected > 0);
  if (!std::isfinite(expected)) return;
  ASSERT_NEAR(static_cast<double>(*field.cost(grid, at)) / straight_cost, expected, 1e-5);
  ASSERT_NEAR(field.route_length(grid, at), expected, 1e-9);
  if (const std::optional<Point> to = field.next(grid, at)) {
    ASSERT_TRUE(grid.is_open(*to) && grid.is_open({at.x, to->y}) && grid.is_open({to->x, at.y}));
  }
}

TEST(FlowField, EveryCellAgreesWithAPlainSearchOnRandomGrids) {
  core::Random random(1);
  Field field;
  for (int round = 0; round < 400; ++round) {
    const Grid grid = random_grid(random);
    std::vector<Point> destinations(random.between(1, 4));
    std::vector<int> indices(destinations.size());
    for (std::size_t i = 0; i < indices.size(); ++i) {
      destinations[i] = {random.below(grid.width()), random.below(grid.height())};
      indices[i] = grid.index_of(destinations[i]);
    }
    support::PlainSearch plain(grid);
    const bool four = round % 3 == 0;
    std::vector<double> expected = plain.dijkstra(indices);
    const std::vector<int>& steps_away = plain.breadth_first(indices);
    for (std::size_t i = 0; four && i < expected.size(); ++i)
      expected[i] = steps_away[i] < 0 ? HUGE_VAL : steps_away[i];

    field.solve(grid, destinations, four ? Moves::four : Moves::eight);
    for (int i = 0; i < grid.width() * grid.height(); ++i) {
      const Point at{i % grid.width(), i / grid.width()};
      ASSERT_NO_FATAL_FAILURE(expect_cell(grid, field, at, expected[grid.index_of(at)]))
          << "round " << round << ", cell " << i;
    }
  }
}

TEST(FlowField, TheLargestMapWorksAsOneWindingCorridor) {
  Grid grid(largest_side, largest_side);
  for (int y = 0; y < largest_side; y += 2) {
    for (int x = 0; x < largest_side; ++x) grid.set_open({x, y}, true);
    grid.set_open({y % 4 == 0 ? largest_side - 1 : 0, y + 1}, true);
  }
  Field field;
  for (const Moves moves : {Moves::eight, Moves::four}) {
    field.solve(grid, std::array{Point{0, 0}}, moves);
    EXPECT_EQ(field.cost(grid, {0, largest_side - 1}), (std::uint64_t{2048} * 4097 - 1) * straight_cost);
    EXPECT_FALSE(field.cost(grid, {1, 1}));
  }
}

TEST(MovingAi, MatchesEveryOptimalLengthOfThePublicMaps) {
  const std::string folder = "../shared/grid/maps/";
  if (!std::filesystem::exists(SOURCE_FOLDER "/" + folder)) GTEST_SKIP() << "the public maps are not in " << folder;
  Field field;
  for (const auto& entry : std::filesystem::directory_iterator(SOURCE_FOLDER "/" + folder)) {
    if (entry.path().extension() != ".map") continue;
    const std::string name = folder + entry.path().filename().string();
    const Grid grid = read_map(support::source_file(name));
    for (const Problem& problem : read_scenario(support::source_file(name + ".scen"), grid)) {
      field.solve(grid, std::array{problem.goal}, Moves::eight);
      ASSERT_NEAR(field.route_length(grid, problem.start), problem.optimal_length, 0.006) << name;
    }
  }
}

TEST(MovingAi, ReadsFilesAsTheyAreFound) {
  for (const char* text : {"type octile\nheight 2\nwidth 3\nmap\n.GS\n@TW",
                           "\xef\xbb\xbfType Octile\r\nwidth 3\r\nheight\t2\r\n\r\nmap\r\n.GS \r\n@TO\r\n\r\n"}) {
    const Grid grid = read_map(text);
    EXPECT_TRUE(grid.width() == 3 && grid.is_open({2, 0}) && !grid.is_open({2, 1})) << text;
    const auto problems =
        read_scenario("version 1.0\r\n0 my maps/a.map 3 2 0 0 2 1 2.41\n\n1\tb\t3\t2\t1\t0\t0\t0\t1", grid);
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_EQ(problems[0].goal, (Point{2, 1}));
  }
}

TEST(MovingAi, NamesTheLineOfAnError) {
  const auto map_error = [](const std::string& text) {
    return support::refusal_of([&] { read_map("type octile\n" + text); });
  };
  EXPECT_EQ(map_error("height 4097\n"), "line 2: the height must be from 1 to 4096");
  EXPECT_EQ(map_error("height two\n"), R"(line 2: the height "two" is not a whole number in range)");
  EXPECT_EQ(map_error("height 2\nmap\n"), "line 3: the map begins before its width is given");
  EXPECT_EQ(map_error("height 2\nwidth 2\nmap\n..\n.\n"), "line 6: this row has 1 cells, but the width is 2");
  EXPECT_EQ(map_error("height 2\nwidth 2\nmap\n..\n"), "line 6: the map ends after 1 of its 2 rows");
  EXPECT_EQ(map_error("height 1\nwidth 2\nmap\n..\n..\n"), "line 6: the map has more than its 1 rows");
  EXPECT_EQ(map_error("height 1\nwidth 2\nmap\n.?\n"), R"(line 5: "?" in column 2 is no kind of ground)");

  const auto row_error = [](const std::string& row) {
    return support::refusal_of([&] { read_scenario("version 1\n" + row, Grid(3, 2)); });
  };
  EXPECT_EQ(row_error("0 m 3 2 0 2 0 0 1"), "line 2: the start (0, 2) is off the map");
  EXPECT_EQ(row_error("0 m 3 2 0 0 -1 0 1"), "line 2: the goal (-1, 0) is off the map");
  EXPECT_EQ(row_error("0 m 2 3 0 0 0 0 1"), "line 2: this row is for a map of 2x3, not 3x2");
  EXPECT_TRUE(row_error("0 m 3 2 0 0 0 0").starts_with("line 2: expected nine fields"));
}

}  // namespace
}  // namespace path
