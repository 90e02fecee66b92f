#include "cli/judges/case_solver.hpp"

#include <utility>

#include "lightsout/error.hpp"

namespace lightsout::cli {

Answer CaseSolver::solve(const Rules& rules, Board board, SolveOptions options) {
  options.control.time_limit = 0;
  try {
    return solvers_.solver_for(rules).solve(std::move(board), options);
  } catch (const Error& error) {
    tokens_->fail(error.what());
  }
}

Answer CaseSolver::solve_promised(const Rules& rules, Board board, SolveOptions options) {
  Answer answer = solve(rules, std::move(board), std::move(options));
  if (!answer.has_presses()) {
    tokens_->fail("this case has no solution, though the contest promises one");
  }
  return answer;
}

}  // namespace lightsout::cli
