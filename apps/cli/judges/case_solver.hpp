#pragma once

#include "cli/judges/tokens.hpp"
#include "cli/solver_cache.hpp"

namespace lightsout::cli {

// Solves the case that was just read, with no time limit. Rules that return are prepared once, and
// what the library refuses is reported with the case and the line.
class CaseSolver {
 public:
  explicit CaseSolver(const Tokens& tokens) : tokens_(&tokens) {}

  [[nodiscard]] Answer solve(const Rules& rules, Board board, SolveOptions options = {});
  // For a contest that promises a solution, and so has no output for a case without one.
  [[nodiscard]] Answer solve_promised(const Rules& rules, Board board, SolveOptions options = {});

 private:
  const Tokens* tokens_;
  SolverCache solvers_{Limits{}};
};

}  // namespace lightsout::cli
