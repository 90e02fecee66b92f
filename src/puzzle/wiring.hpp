#pragma once

#include <cstdint>
#include <vector>

#include "lightsout/rules.hpp"

// The rules as a sparse matrix, a column at a time, for methods that serve any wiring.

namespace lightsout {

struct Effect {
  std::uint64_t light = 0;
  int amount = 0;
};

/// Replaces `effects` by what one press of the button adds to the lights, free ones included:
/// sorted by light, with amounts from 1 to `states` - 1. It does not look at locks.
void effects_of(const Rules& rules, std::uint64_t button, std::vector<Effect>& effects);

/// Whether this is a pattern on a grid with no holes, locks or free lights, and a goal other than
/// `same`. Such rules are the same everywhere, which the fastest methods rely on.
[[nodiscard]] bool is_uniform_grid(const Rules& rules);

/// An upper bound on how many lights one press changes.
[[nodiscard]] std::uint64_t widest_reach(const Rules& rules);

}  // namespace lightsout
