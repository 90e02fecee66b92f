#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "lightsout/board.hpp"
#include "lightsout/rules.hpp"

struct mzd_t;  // NOLINT(readability-identifier-naming): M4RI's name.

namespace lightsout::bench {

/// M4RI's two ways to one solution. Which is faster depends on the matrix.
enum class M4riRoute : std::uint8_t { pluq, echelon };

/// A two-state puzzle as an equation per light and an unknown per button, for M4RI.
/// The rules have a button on each cell, and the goal is off.
class FullMatrix {
 public:
  FullMatrix(const Rules& rules, const Board& board, M4riRoute route);

  /// The presses, if there are any. Uses up the matrix.
  [[nodiscard]] std::optional<Board> solve();

 private:
  using Matrix = std::unique_ptr<mzd_t, void (*)(mzd_t*)>;

  bool solve_by_echelon();

  Shape shape_;
  M4riRoute route_;
  /// The cells that are not holes.
  std::vector<std::uint64_t> cells_;
  /// For the echelon form, the lights stand in one more column.
  Matrix matrix_;
  /// The lights, which solving turns into the presses.
  Matrix column_;
};

}  // namespace lightsout::bench
