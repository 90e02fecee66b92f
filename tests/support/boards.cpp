#include "support/boards.hpp"

#include <ostream>

#include "lightsout/check.hpp"

namespace lightsout {

std::ostream& operator<<(std::ostream& output, const Board& board) {
  return output << test::text_of(board);
}

namespace test {

Board board_of(std::string_view digits, int states) {
  const std::uint64_t columns = digits.substr(0, digits.find('/')).size();
  Board board({(digits.size() + 1) / (columns + 1), columns}, states);
  std::uint64_t cell = 0;
  for (const char digit : digits) {
    if (digit != '/') {
      board.set(cell++, digit - '0');
    }
  }
  return board;
}

std::string text_of(const Board& board) {
  std::string text;
  for (std::uint64_t cell = 0; cell < board.cells(); ++cell) {
    if (cell > 0 && cell % board.columns() == 0) {
      text += '/';
    } else if (cell > 0 && board.states() > 10) {
      text += ' ';
    }
    text += std::to_string(board.at(cell));
  }
  return text;
}

Board random_board(Shape shape, int states, Random& random) {
  Board board(shape, states);
  for (std::uint64_t cell = 0; cell < board.cells(); ++cell) {
    board.set(cell, static_cast<int>(random.below(states)));
  }
  return board;
}

Board random_presses(const Rules& rules, Random& random) {
  Board presses = random_board(rules.press_shape(), rules.states(), random);
  for (std::uint64_t button = 0; button < presses.cells(); ++button) {
    if (!rules.can_press(button)) {
      presses.set(button, 0);
    }
  }
  return presses;
}

Board scrambled_board(const Rules& rules, Random& random) {
  return apply_presses(rules, Board(rules.shape(), rules.states()), random_presses(rules, random));
}

}  // namespace test
}  // namespace lightsout
