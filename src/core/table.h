#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace core {

// Reads named columns from CSV as people and spreadsheets save it: with commas, semicolons or tabs, any line ends, a
// byte-order mark, quotes, blank rows, and a title above the header. Throws a Refusal that names the line.
class TableReader {
 public:
  // Column names are lower case. `text` and `columns` must outlive the reader.
  TableReader(std::string_view text, std::span<const std::string_view> columns);

  // Moves to the next row that is not blank. Returns false at the end.
  bool next_row();

  // `column` counts within the names given above.
  double number(std::size_t column, double largest) const;
  bool flag(std::size_t column) const;

 private:
  bool find_header_in(std::string_view line, std::vector<bool>& most_found);
  std::string_view next_line();
  void split(std::string_view line);
  std::string_view cell(std::size_t column) const;
  [[noreturn]] void refuse(std::size_t column, std::string_view problem) const;

  std::string_view rest_;
  std::span<const std::string_view> names_;
  std::vector<std::size_t> positions_;
  std::size_t header_width_ = 0;
  char separator_ = ',';
  std::size_t line_ = 0;
  std::vector<std::string_view> cells_;
};

}  // namespace core
