#include <gtest/gtest.h>

#include <filesystem>

#include "curveball/trace.h"
#include "support/samples.h"

namespace {

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char byte : text) byte == separator ? void(parts.emplace_back()) : parts.back().push_back(byte);
  return parts;
}

std::vector<std::string> trace_names() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(SOURCE_FOLDER "/tests/data/curveball")) {
    if (entry.path().extension() == ".csv") names.push_back(entry.path().stem());
  }
  std::sort(names.begin(), names.end());
  return names;
}

bool is_real(const std::string& column) {
  const bool coordinate = column.ends_with('x') || column.ends_with('y') || column.ends_with('z');
  return coordinate && !column.starts_with("ball_box");
}

class Trace : public testing::TestWithParam<std::string> {};

TEST_P(Trace, MatchesTheOriginalGame) {
  const std::string recording = support::source_file("tests/data/curveball/" + GetParam() + ".csv");
  const std::vector<std::string> expected = split(recording, '\n');
  const std::vector<std::string> columns = split(expected[0], ',');
  std::string ours;
  curveball::write_trace({.level = std::stoi(split(expected[1], ',')[5])}, curveball::read_trace_inputs(recording),
                         [&ours](std::string_view row) { ours += row; });
  const std::vector<std::string> actual = split(ours, '\n');
  ASSERT_EQ(actual.size(), expected.size());
  for (std::size_t row = 0; row < expected.size(); ++row) {
    const std::vector<std::string> want = split(expected[row], ',');
    const std::vector<std::string> got = split(actual[row], ',');
    ASSERT_EQ(got.size(), want.size());
    for (std::size_t i = 0; i < want.size(); ++i) {
      if (got[i] == want[i]) continue;
      ASSERT_TRUE(is_real(columns[i]) && !got[i].empty() && !want[i].empty())
          << "frame " << row << ", " << columns[i] << ": " << got[i] << " for " << want[i];
      ASSERT_NEAR(std::stod(got[i]), std::stod(want[i]), 1e-9) << "frame " << row << ", " << columns[i];
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Curveball, Trace, testing::ValuesIn(trace_names()),
                         [](const auto& each) { return each.param; });

}  // namespace
