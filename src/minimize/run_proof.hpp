#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "base/watch.hpp"
#include "minimize/coset.hpp"
#include "minimize/method.hpp"

namespace lightsout {

struct ProofRun {
  unsigned threads = 1;
  /// A count that ends the search.
  std::optional<std::uint64_t> enough;
  /// Told the fraction done and the best count, between the units of a long proof.
  std::function<void(double, std::uint64_t)> report;
};

/// Shares the units out among threads, improving `best`. Returns how many units were searched.
[[nodiscard]] std::uint64_t run_proof(const Proof& proof, const ProofRun& run, Candidate& best,
                                      Watch& watch);

}  // namespace lightsout
