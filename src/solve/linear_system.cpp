#include "solve/linear_system.hpp"

#include <algorithm>
#include <array>

#include "solve/elimination.hpp"
#include "solve/polynomial_chase.hpp"
#include "solve/rowcol.hpp"

namespace lightsout {
namespace {

/// The fastest first. The last serves any rules.
constexpr std::array kSolveMethods{
    SolveMethod{"polynomial", "the polynomial chase, for plus on a full grid with prime states",
                polynomial_chase_serves, prepare_polynomial_chase},
    SolveMethod{"rowcol", "row and column sums, for rowcol on a full grid", rowcol_serves,
                prepare_rowcol},
    SolveMethod{"elimination", "Gaussian elimination on the full matrix, for any rules",
                [](const Rules& /*rules*/) { return true; }, prepare_elimination},
};

}  // namespace

std::span<const SolveMethod> solve_methods() { return kSolveMethods; }

const SolveMethod& choose_solve_method(const Rules& rules) {
  return *std::find_if(kSolveMethods.begin(), kSolveMethods.end(),
                       [&](const SolveMethod& method) { return method.serves(rules); });
}

}  // namespace lightsout
