#pragma once

#include <string_view>

#include "gems/rules/rules.h"

namespace support {

// A board with no match and no move, and a picture laid over its top left corner. In the picture's rows, which '/'
// separates, '.' changes nothing and 'x' is a gem of kind 0, as are the special gems - | B; '*' is a star.
inline gems::State gem_game(gems::Mode mode, std::string_view picture = "") {
  using gems::Power;
  gems::State state{.random = core::Random(1), .mode = mode, .phase = gems::Phase::waiting};
  for (gems::Cell cell = 0; cell < gems::cell_count; ++cell) {
    state.board[cell].kind = 1 + (gems::column_of(cell) + 3 * gems::row_of(cell) + gems::row_of(cell) / 2) % 6;
  }
  int column = 0;
  int row = 0;
  for (const char mark : picture) {
    const std::size_t power = std::string_view("x-|B*").find(mark);
    if (power != std::string_view::npos)
      state.board[gems::cell_at(column, row)] = {mark == '*' ? gems::no_kind : 0, static_cast<Power>(power)};
    row += mark == '/' ? 1 : 0;
    column = mark == '/' ? 0 : column + 1;
  }
  return state;
}

}  // namespace support
