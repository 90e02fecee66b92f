#include "cli/judges/board_format.hpp"

#include <fmt/core.h>

namespace lightsout::cli {

std::uint64_t read_board(Tokens& tokens, const BoardFormat& format) {
  const std::uint64_t columns = format.shape.columns;
  const std::uint64_t cells = format.shape.cells();
  std::uint64_t board = 0;
  for (std::uint64_t cell = 0; cell < cells;) {
    const std::string_view token = tokens.next();
    if (token.empty()) {
      tokens.fail(fmt::format("the input ends after {} of the board's {} cells", cell, cells));
    }
    for (const char symbol : token) {
      if (symbol != format.off && symbol != format.on) {
        tokens.fail(fmt::format("a cell is '{}' or '{}', but found {}", format.off, format.on,
                                shown_token(token)));
      }
    }
    const bool whole_rows =
        cell % columns == 0 && token.size() % columns == 0 && token.size() <= cells - cell;
    if (token.size() > 1 && !whole_rows) {
      tokens.fail(fmt::format("row {} must have {} cells, but {} makes {}", cell / columns + 1,
                              columns, shown_token(token), cell % columns + token.size()));
    }
    for (const char symbol : token) {
      board |= static_cast<std::uint64_t>(symbol == format.on) << cell++;
    }
  }
  return board;
}

std::string row_text(std::uint64_t cells, const BoardFormat& format) {
  std::string text;
  for (std::uint64_t column = 0; column < format.shape.columns; ++column) {
    if (format.spaced && column > 0) {
      text += ' ';
    }
    text += ((cells >> column) & 1U) != 0 ? format.on : format.off;
  }
  text += '\n';
  return text;
}

std::string board_text(std::uint64_t board, const BoardFormat& format) {
  std::string text;
  for (std::uint64_t row = 0; row < format.shape.rows; ++row) {
    text += row_text(board >> (row * format.shape.columns), format);
  }
  return text;
}

}  // namespace lightsout::cli
