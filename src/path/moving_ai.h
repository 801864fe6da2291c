#pragma once

#include <string_view>

#include "path/grid.h"

// The map and scenario files of the Moving AI benchmarks. Readers throw a core::Refusal that names the line.
namespace path {

Grid read_map(std::string_view text);

struct Problem {
  Point start;
  Point goal;
  double optimal_length = 0;
};

std::vector<Problem> read_scenario(std::string_view text, const Grid& map);

}  // namespace path
