#include "app/commands.h"
#include "app/naming_file.h"
#include "curveball/trace.h"
#include "desktop/files.h"
#include "path/field.h"
#include "path/moving_ai.h"
#include "pool/shot_file.h"

namespace app {
namespace {

constexpr std::size_t largest_lab_file = std::size_t{512} << 20;

}  // namespace

void lab_curveball(const std::string& path, int level, bool paddle_first) {
  const auto inputs =
      naming_file(path, [&] { return curveball::read_trace_inputs(desktop::read_file(path, largest_lab_file)); });
  curveball::write_trace({.level = level, .paddle_first = paddle_first}, inputs,
                         [](std::string_view row) { std::fwrite(row.data(), 1, row.size(), stdout); });
}

void lab_path(const std::string& map_path, const std::string& scenario_path, bool four_moves) {
  const path::Grid grid =
      naming_file(map_path, [&] { return path::read_map(desktop::read_file(map_path, largest_lab_file)); });
  const auto problems = naming_file(
      scenario_path, [&] { return path::read_scenario(desktop::read_file(scenario_path, largest_lab_file), grid); });
  path::Field field;
  for (const path::Problem& problem : problems) {
    field.solve(grid, std::array{problem.goal}, four_moves ? path::Moves::four : path::Moves::eight);
    fmt::print("{:.6f}\n", field.route_length(grid, problem.start));
  }
}

void lab_pool(const std::string& path, int repeats) {
  for (const pool::ShotRecord& record :
       naming_file(path, [&] { return pool::read_shots(desktop::read_file(path, largest_lab_file)); })) {
    billiards::Shot shot;
    for (int i = 0; i < repeats; ++i)
      shot = billiards::simulate(record.balls, billiards::Keep::outcome, record.table());
    fmt::print("{}\n", pool::describe_outcome(record, shot));
  }
}

}  // namespace app
