#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "lightsout/rules.hpp"
#include "minimize/allowance.hpp"
#include "minimize/coset.hpp"
#include "minimize/minimizer.hpp"

// The exact methods. Each is one file, and has a line in the table in method.cpp.

namespace lightsout {

/// The most solutions that a method may count through with 64-bit numbers.
inline constexpr double kMostEnumerated = 0x1p62;

/// A proof cut into numbered units of a few milliseconds. What a unit covers depends on the puzzle
/// alone, so units may run in any order, at once, or on different machines.
class Proof {
 public:
  Proof() = default;
  Proof(const Proof&) = delete;
  Proof(Proof&&) = delete;
  Proof& operator=(const Proof&) = delete;
  Proof& operator=(Proof&&) = delete;
  virtual ~Proof() = default;

  [[nodiscard]] virtual std::uint64_t units() const = 0;
  /// Replaces `best` by the unit's best solution, if that beats it.
  virtual void search(std::uint64_t unit, Candidate& best) const = 0;
};

struct Estimate {
  /// On one thread. It is worked out and never timed, so that a choice is the same everywhere.
  double seconds = 0;
  double shared_bytes = 0;
  double bytes_per_thread = 0;
};

struct Method {
  SearchMethodInfo info;
  /// What the rules must have, to end the sentence "it needs ...", or empty when they have it.
  std::string_view (*unmet_need)(const Rules& rules);
  /// Nothing where the method cannot hold the coset's numbers.
  std::optional<Estimate> (*estimate)(const Coset& coset);
  /// For at most `kMostEnumerated` solutions. The coset must outlive the proof.
  std::unique_ptr<Proof> (*plan)(const Coset& coset, Allowance& allowance);
};

extern const Method kGrayMethod;
extern const Method kWalshMethod;

/// Null for an empty name. Throws `Error` for a method that is unknown or does not serve the rules.
[[nodiscard]] const Method* forced_method(std::string_view name, const Rules& rules);

struct Choice {
  const Method* method = nullptr;
  Estimate estimate;
};

/// The forced method where it can do the work in `bytes`; else the fastest that can; else the
/// fastest of all.
[[nodiscard]] Choice choose_method(const Rules& rules, const Coset& coset, const Method* forced,
                                   double bytes);

}  // namespace lightsout
