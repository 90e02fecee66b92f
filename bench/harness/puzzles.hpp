#pragma once

#include "base/random.hpp"
#include "harness/measure.hpp"
#include "lightsout/board.hpp"
#include "lightsout/limits.hpp"
#include "lightsout/rules.hpp"

// Puzzles under any rules, made and checked by the plain checker. The goal is off.

namespace lightsout::bench {

/// Marks each cell with a chance of one in `one_in`.
[[nodiscard]] Board random_mask(Shape shape, std::uint64_t one_in, Random& random);

/// Uniform among the boards that can be turned off. Equal rules give equal boards.
[[nodiscard]] Board scrambled(const Rules& rules);

/// The cost of one solution, with the solver's preparation.
[[nodiscard]] Cost one_solution(const Rules& rules, const Board& board, Limits limits = {});

/// The cost of one solution by the faster of M4RI's routes, without building the matrix.
[[nodiscard]] Cost m4ri_solution(const Rules& rules, const Board& board, int runs = 1);

}  // namespace lightsout::bench
