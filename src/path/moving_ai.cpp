#include "path/moving_ai.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <optional>

#include "core/error.h"
#include "core/text.h"

namespace path {
namespace {

class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(core::without_byte_order_mark(text)) {}

  // The next that is not blank, trimmed; empty at the end.
  std::string_view next() {
    std::string_view line;
    while (line.empty() && !rest_.empty()) {
      ++number_;
      line = core::trimmed(core::take_line(rest_, rest_.find_first_of("\r\n")));
    }
    if (line.empty()) ++number_;
    return line;
  }

  [[noreturn]] void refuse(const std::string& problem) const {
    throw core::Refusal(fmt::format("line {}: {}", number_, problem));
  }

  int whole_number(std::string_view word, std::string_view what) const {
    int value = 0;
    const auto [end, problem] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (problem != std::errc() || end != word.data() + word.size()) {
      refuse(fmt::format(R"(the {} "{}" is not a whole number in range)", what, core::printable(word, 30)));
    }
    return value;
  }

 private:
  std::string_view rest_;
  std::size_t number_ = 0;
};

// Takes the last word off a line.
std::string_view take_last_word(std::string_view& line) {
  const std::size_t gap = line.find_last_of(" \t");
  const std::string_view word = line.substr(gap + 1);
  line = gap == std::string_view::npos ? "" : core::trimmed(line.substr(0, gap));
  return word;
}

Grid read_header(Lines& lines) {
  std::optional<int> width;
  std::optional<int> height;
  for (std::string_view line = lines.next(); core::lower_case(line) != "map"; line = lines.next()) {
    const std::string_view value = take_last_word(line);
    const std::string key = core::lower_case(line);
    if (key == "type" && core::lower_case(value) == "octile") continue;
    if (key != "width" && key != "height") lines.refuse(R"(expected "type octile", "height H", "width W" or "map")");
    const int side = lines.whole_number(value, key);
    if (side < 1 || side > largest_side) lines.refuse(fmt::format("the {} must be from 1 to {}", key, largest_side));
    (key == "width" ? width : height) = side;
  }
  if (!width || !height) lines.refuse(fmt::format("the map begins before its {} is given", width ? "height" : "width"));
  return {*width, *height};
}

}  // namespace

Grid read_map(std::string_view text) {
  Lines lines(text);
  Grid grid = read_header(lines);
  for (int y = 0; y < grid.height(); ++y) {
    const std::string_view row = lines.next();
    if (row.empty()) lines.refuse(fmt::format("the map ends after {} of its {} rows", y, grid.height()));
    if (static_cast<int>(row.size()) != grid.width()) {
      lines.refuse(fmt::format("this row has {} cells, but the width is {}", row.size(), grid.width()));
    }
    for (int x = 0; x < grid.width(); ++x) {
      if (std::string_view(".GSgs").find(row[x]) != std::string_view::npos) {
        grid.set_open({x, y}, true);
      } else if (std::string_view("@OTWotw").find(row[x]) == std::string_view::npos) {
        lines.refuse(
            fmt::format(R"("{}" in column {} is no kind of ground)", core::printable(row.substr(x, 1)), x + 1));
      }
    }
  }
  if (!lines.next().empty()) lines.refuse(fmt::format("the map has more than its {} rows", grid.height()));
  return grid;
}

// Rows are read from the right, because the map's name may hold spaces.
std::vector<Problem> read_scenario(std::string_view text, const Grid& map) {
  Lines lines(text);
  if (!core::lower_case(lines.next()).starts_with("version")) lines.refuse(R"(expected "version 1")");
  std::vector<Problem> problems;
  for (std::string_view line; !(line = lines.next()).empty();) {
    std::array<std::string_view, 8> words;
    std::generate(words.rbegin(), words.rend(), [&line] { return take_last_word(line); });
    if (line.empty())
      lines.refuse("expected nine fields: bucket, map, width, height, start x and y, goal x and y, length");
    const Point size{lines.whole_number(words[1], "width"), lines.whole_number(words[2], "height")};
    if (size != Point{map.width(), map.height()}) {
      lines.refuse(fmt::format("this row is for a map of {}x{}, not {}x{}", size.x, size.y, map.width(), map.height()));
    }
    const auto point = [&](std::size_t first, std::string_view what) {
      const Point at{lines.whole_number(words[first], what), lines.whole_number(words[first + 1], what)};
      if (!map.contains(at)) lines.refuse(fmt::format("the {} ({}, {}) is off the map", what, at.x, at.y));
      return at;
    };
    problems.push_back({point(3, "start"), point(5, "goal"), std::strtod(std::string(words[7]).c_str(), nullptr)});
  }
  return problems;
}

}  // namespace path
