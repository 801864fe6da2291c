#include "core/table.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/error.h"
#include "core/text.h"

namespace core {
namespace {

constexpr std::size_t most_title_lines = 50;
constexpr std::size_t longest_line = 1 << 20;

std::string_view unquoted(std::string_view cell) {
  cell = trimmed(cell);
  const bool quoted = cell.size() >= 2 && cell.front() == '"' && cell.back() == '"';
  return quoted ? trimmed(cell.substr(1, cell.size() - 2)) : cell;
}

std::string column_name(std::string_view cell) {
  std::string name = lower_case(cell);
  std::replace(name.begin(), name.end(), ' ', '_');
  return name;
}

}  // namespace

TableReader::TableReader(std::string_view text, std::span<const std::string_view> columns)
    : rest_(without_byte_order_mark(text)), names_(columns) {
  if (rest_.substr(0, 200).find('\0') != std::string_view::npos)
    throw Refusal("line 1: not UTF-8 text; save it as UTF-8 CSV");
  std::vector<bool> most_found(names_.size());
  std::size_t likeliest_header = 1;
  while (!rest_.empty() && line_ < most_title_lines) {
    const std::vector<bool> found_before = most_found;
    if (find_header_in(next_line(), most_found)) return;
    if (most_found != found_before) likeliest_header = line_;
  }
  const auto missing = std::find(most_found.begin(), most_found.end(), false) - most_found.begin();
  throw Refusal(fmt::format(R"(line {}: the header has no column "{}")", likeliest_header, names_[missing]));
}

bool TableReader::find_header_in(std::string_view line, std::vector<bool>& most_found) {
  for (const char separator : {',', ';', '\t', '|'}) {
    separator_ = separator;
    split(line);
    std::vector<bool> found(names_.size());
    positions_.assign(names_.size(), 0);
    for (std::size_t position = 0; position < cells_.size(); ++position) {
      const auto name = std::find(names_.begin(), names_.end(), column_name(cells_[position]));
      if (name == names_.end()) continue;
      const auto column = static_cast<std::size_t>(name - names_.begin());
      if (found[column]) throw Refusal(fmt::format(R"(line {}: two columns are called "{}")", line_, *name));
      found[column] = true;
      positions_[column] = position;
    }
    const auto count = [](const std::vector<bool>& flags) { return std::count(flags.begin(), flags.end(), true); };
    if (count(found) > count(most_found)) most_found = found;
    header_width_ = cells_.size();
    if (static_cast<std::size_t>(count(found)) == names_.size()) return true;
  }
  return false;
}

bool TableReader::next_row() {
  while (!rest_.empty()) {
    split(next_line());
    while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
    if (cells_.size() > header_width_) {
      throw Refusal(fmt::format("line {}: {} cells under a header of {}", line_, cells_.size(), header_width_));
    }
    if (!cells_.empty()) return true;
  }
  return false;
}

double TableReader::number(std::size_t column, double largest) const {
  std::string digits(cell(column));
  if (const std::size_t comma = digits.find(','); comma != std::string::npos) {
    if (digits.size() - comma == 4) refuse(column, "could be thousands or decimals; write it with a point or none");
    digits[comma] = '.';
  }
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  const bool plain = !digits.empty() && digits.find_first_not_of("0123456789+-.eE") == std::string::npos;
  if (!plain || *end != '\0') refuse(column, "is not a number");
  if (std::abs(value) > largest) refuse(column, fmt::format("is beyond {}", largest));
  return value;
}

bool TableReader::flag(std::size_t column) const {
  const std::string word = lower_case(cell(column));
  if (word == "true" || word == "false") return word == "true";
  const double value = number(column, HUGE_VAL);
  if (value != 0 && value != 1) refuse(column, "should be 0 or 1");
  return value == 1;
}

// A line break inside quotes belongs to its cell.
std::string_view TableReader::next_line() {
  ++line_;
  std::size_t length = 0;
  bool quoted = false;
  for (; length < rest_.size() && (quoted || (rest_[length] != '\n' && rest_[length] != '\r')); ++length) {
    if (rest_[length] == '"') quoted = !quoted;
    if (length == longest_line) break;
  }
  if (quoted) throw Refusal(fmt::format("line {}: a quote is never closed", line_));
  if (length == longest_line) throw Refusal(fmt::format("line {}: longer than {} bytes", line_, longest_line));
  return take_line(rest_, length);
}

void TableReader::split(std::string_view line) {
  cells_.clear();
  bool quoted = false;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= line.size(); ++i) {
    if (i < line.size() && line[i] == '"') quoted = !quoted;
    if (i < line.size() && (quoted || line[i] != separator_)) continue;
    cells_.push_back(unquoted(line.substr(start, i - start)));
    start = i + 1;
  }
}

std::string_view TableReader::cell(std::size_t column) const {
  return positions_[column] < cells_.size() ? cells_[positions_[column]] : std::string_view();
}

void TableReader::refuse(std::size_t column, std::string_view problem) const {
  throw Refusal(
      fmt::format(R"(line {}, column {}: "{}" {})", line_, names_[column], printable(cell(column), 30), problem));
}

}  // namespace core
