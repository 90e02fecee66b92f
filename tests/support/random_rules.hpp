#pragma once

#include <cstdint>
#include <string>

#include "base/random.hpp"
#include "lightsout/puzzle.hpp"
#include "lightsout/rules.hpp"

namespace lightsout::test {

struct RulesDraw {
  /// 0 draws the number of states too: primes, prime powers and other composites.
  int states = 0;
  /// Buttons are few enough, or locked, so that there are at most this many press sets. The default
  /// suits the method `exhaustive`; 0 is no bound.
  std::uint64_t max_press_sets = 4096;
  std::uint64_t max_side = 4;
};

/// Rules from the whole model: every pattern, pictures, wrap, wiring, holes, locks, free lights,
/// `same` and `reversible`.
Rules random_rules(Random& random, const RulesDraw& draw = {});

/// A board and a goal for the rules. At least half of these puzzles can be solved.
Puzzle random_puzzle(const Rules& rules, Random& random);

/// The rules in one line, for SCOPED_TRACE.
std::string text_of(const Rules& rules);

}  // namespace lightsout::test
