#pragma once

#include <cstdint>

#include "harness/measure.hpp"
#include "lightsout/answer.hpp"
#include "lightsout/board.hpp"

// Large two-state `plus` boards, made and checked a word at a time by loops that share nothing
// with the solvers. A shape always gives the same boards, so no copy need be kept for the check.

namespace lightsout::bench {

[[nodiscard]] constexpr Shape square(std::uint64_t side) { return {side, side}; }

/// Uniform among all boards. Where the nullity is high it has next to no chance of a solution.
[[nodiscard]] Board random_board(Shape shape);
/// Uniform among the boards that can be turned off.
[[nodiscard]] Board solvable_board(Shape shape);

/// The lights that these presses flip.
[[nodiscard]] Board lights_of(Board presses);

/// Checks that the presses turn the board off, or that the witness proves that none do.
void check_answer(Answer answer, const Board& board);

/// The cost of one solution or a witness, in place and with the solver's preparation.
[[nodiscard]] Cost solve_in_place(Shape shape, Board (*make_board)(Shape) = solvable_board);

}  // namespace lightsout::bench
