#pragma once

#include <optional>
#include <vector>

#include "lightsout/board.hpp"

namespace lightsout::bench {

struct Solutions {
  Board presses;
  /// A basis of the press sets that change nothing.
  std::vector<Board> quiet_patterns;
};

/// The usual way to turn a large `plus` board off: chase with the first row's presses as unknowns,
/// and hand the last row's equations to M4RI. Gives nothing if there is no solution.
[[nodiscard]] std::optional<Solutions> symbolic_chase(const Board& board);

}  // namespace lightsout::bench
