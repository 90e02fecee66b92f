#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "lightsout/rules.hpp"
#include "minimize/allowance.hpp"
#include "minimize/coset.hpp"
#include "minimize/method.hpp"
#include "minimize/minimizer.hpp"

namespace lightsout {

/// One group's share of a search.
struct GroupTask {
  Coset coset;
  Candidate best;
  std::uint64_t lower_bound = 0;
  /// Whether `best` is proven to beat all other solutions.
  bool proven = false;
  double proof_seconds = 0;
};

/// Spends one call's time on its groups: on proofs where they are within reach, and what is left on
/// improving the others.
class GroupSearch {
 public:
  /// `count` is that of the whole given solution. The references must outlive the search.
  GroupSearch(const Rules& rules, const SearchRequest& request, unsigned threads,
              std::vector<Coset> cosets, std::uint64_t count, const Allowance& allowance);

  void run(const Method* forced);

  [[nodiscard]] std::span<const GroupTask> tasks() const { return tasks_; }
  /// All but the presses.
  [[nodiscard]] SearchResult result() const;

 private:
  /// Whether `max_presses` makes more work needless.
  [[nodiscard]] bool answered() const;
  /// With `any`: the count for this task that would answer the request.
  [[nodiscard]] std::optional<std::uint64_t> enough_for(const GroupTask& task) const;
  template <typename Work>
  void work_on(GroupTask& task, Work work);
  void try_to_prove(GroupTask& task, const Method* forced);
  void prove(GroupTask& task, const Choice& choice, unsigned threads);
  void improve_for(GroupTask& task, double seconds, double most_steps);

  const Rules* rules_;
  const SearchRequest* request_;
  unsigned threads_;
  Allowance allowance_;
  std::vector<GroupTask> tasks_;
  // Of the whole solution, leaving out the task at work.
  std::uint64_t count_;
  std::uint64_t lower_bound_;
};

/// How long to improve an answer that cannot be proven: it must end even with no time limit.
[[nodiscard]] double improving_seconds(const Watch& watch);

}  // namespace lightsout
