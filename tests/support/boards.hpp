#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "base/random.hpp"
#include "lightsout/board.hpp"
#include "lightsout/rules.hpp"

namespace lightsout {

/// Lets GoogleTest show a board.
std::ostream& operator<<(std::ostream& output, const Board& board);

namespace test {

/// From digits with `/` between rows: "010/111".
Board board_of(std::string_view digits, int states = 2);
std::string text_of(const Board& board);

Board random_board(Shape shape, int states, Random& random);
/// Random presses of the buttons that can be pressed.
Board random_presses(const Rules& rules, Random& random);
/// A board from which all lights can be turned off.
Board scrambled_board(const Rules& rules, Random& random);

}  // namespace test
}  // namespace lightsout
