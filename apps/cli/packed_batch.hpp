#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

#include "lightsout/packed_solver.hpp"
#include "lightsout/puzzle.hpp"
#include "lightsout/solver.hpp"

namespace lightsout::cli {

/// The fast path of `solve --batch --json`, for a run of small boards under one set of rules.
///
/// Two such results with the same count differ only in their index and the digits of their grid.
/// So the first board of each count is answered in the general way, and its line serves as a
/// stencil for the rest, which are looked up in tables.
class PackedBatch {
 public:
  [[nodiscard]] static bool serves(const Rules& rules, const SolveOptions& options);

  /// The boards to come differ from `model`, which has no holes, only in their lights.
  PackedBatch(Puzzle model, Solver solver, SolveOptions options);

  /// Writes the result of a packed board. Returns whether it has presses.
  bool answer(std::uint64_t board, std::uint64_t index, std::ostream& output);

 private:
  struct Stencil {
    /// Room for the index, and then the rest of the line.
    std::string text;
    /// Where the digits of the presses or the witness stand.
    std::vector<std::size_t> digits;
    bool has_presses = false;
  };

  [[nodiscard]] Stencil stencil_from(std::uint64_t board) const;

  Puzzle model_;
  Solver solver_;
  SolveOptions options_;
  PackedSolver tables_;
  std::uint64_t goal_ = 0;
  /// For each count, from -1 (no solution) to 64.
  std::array<Stencil, 66> stencils_;
};

}  // namespace lightsout::cli
