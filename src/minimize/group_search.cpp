#include "minimize/group_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <new>
#include <utility>

#include "minimize/improve.hpp"
#include "minimize/run_proof.hpp"

namespace lightsout {
namespace {

/// A shorter proof is not worth threads, a warm-up, or an early end.
constexpr double kShortSeconds = 2e-3;
/// Estimates are rough, so a proof is tried unless it seems to need this many times the time left.
constexpr double kReach = 3;
/// The improving steps before a proof, per second that it will take, and at most.
constexpr double kWarmUpStepsPerSecond = 1e7;
constexpr double kMostWarmUpSteps = 1e9;
constexpr double kEndless = std::numeric_limits<double>::infinity();

/// A solution at the floor needs no search, unless it may tie and a search could settle the tie.
bool is_proven_by_floor(const GroupTask& task) {
  const Coset& coset = task.coset;
  return task.best.count == coset.floor &&
         (coset.floor_is_unique || coset.group->solutions > kMostEnumerated);
}

}  // namespace

double improving_seconds(const Watch& watch) {
  const double left = watch.remaining_seconds();
  return std::isinf(left) ? kDefaultSearchSeconds : left;
}

GroupSearch::GroupSearch(const Rules& rules, const SearchRequest& request, unsigned threads,
                         std::vector<Coset> cosets, std::uint64_t count, const Allowance& allowance)
    : rules_(&rules),
      request_(&request),
      threads_(threads),
      allowance_(allowance),
      count_(count),
      lower_bound_(count) {
  tasks_.reserve(cosets.size());
  for (Coset& coset : cosets) {
    GroupTask& task = tasks_.emplace_back(GroupTask{std::move(coset)});
    task.best = task.coset.given;
    task.lower_bound = task.coset.floor;
    task.proven = is_proven_by_floor(task);
    lower_bound_ -= task.best.count - task.lower_bound;
  }
}

template <typename Work>
void GroupSearch::work_on(GroupTask& task, Work work) {
  count_ -= task.best.count;
  lower_bound_ -= task.lower_bound;
  try {
    work();
  } catch (const Stopped&) {
    task.proven = false;
  } catch (const std::bad_alloc&) {
    task.proven = false;
  }
  task.proven = task.proven || is_proven_by_floor(task);
  task.lower_bound = task.proven ? task.best.count : task.lower_bound;
  count_ += task.best.count;
  lower_bound_ += task.lower_bound;
}

void GroupSearch::run(const Method* forced) {
  std::size_t open = 0;
  for (GroupTask& task : tasks_) {
    if (!task.proven) {
      try_to_prove(task, forced);
    }
    open += task.proven ? 0 : 1;
  }
  if (open == 0) {
    return;
  }
  Watch& watch = allowance_.watch();
  const double end = watch.elapsed_seconds() + improving_seconds(watch);
  for (GroupTask& task : tasks_) {
    if (!task.proven && !answered() && !watch.should_stop()) {
      const double share = (end - watch.elapsed_seconds()) / static_cast<double>(open--);
      work_on(task, [&] { improve_for(task, share, kEndless); });
    }
  }
}

void GroupSearch::try_to_prove(GroupTask& task, const Method* forced) {
  Watch& watch = allowance_.watch();
  const Choice choice = choose_method(*rules_, task.coset, forced, allowance_.bytes());
  const Estimate& cost = choice.estimate;
  const bool is_long = cost.seconds > kShortSeconds;
  const double room = (allowance_.bytes() - cost.shared_bytes) / cost.bytes_per_thread;
  const auto threads = static_cast<unsigned>(std::clamp<double>(room, 1, is_long ? threads_ : 1));
  task.proof_seconds = cost.seconds / threads;
  const auto is_wanted = [&] {
    return !task.proven && !(is_long && answered()) && !watch.should_stop();
  };
  if (is_long && is_wanted()) {
    // A light solution may end the search, prunes it, and is the answer if time runs out.
    const double steps = std::min(cost.seconds * kWarmUpStepsPerSecond, kMostWarmUpSteps);
    work_on(task, [&] { improve_for(task, improving_seconds(watch) / tasks_.size(), steps); });
  }
  const bool in_reach = choice.method == forced || !is_long ||
                        task.proof_seconds <= kReach * watch.remaining_seconds();
  if (room >= 1 && task.coset.group->solutions <= kMostEnumerated && in_reach && is_wanted()) {
    work_on(task, [&] { prove(task, choice, threads); });
  }
}

void GroupSearch::prove(GroupTask& task, const Choice& choice, unsigned threads) {
  Watch& watch = allowance_.watch();
  Allowance allowance = allowance_;
  const std::unique_ptr<Proof> proof = choice.method->plan(task.coset, allowance);
  const auto report = [&](double fraction, std::uint64_t count) {
    watch.report(choice.method->info.name, fraction, count_ + count);
  };
  const double start = watch.elapsed_seconds();
  const std::uint64_t done =
      run_proof(*proof, {threads, enough_for(task), std::ref(report)}, task.best, watch);
  task.proven = done == proof->units() &&
                (done == 1 || !enough_for(task) || task.best.count > *enough_for(task));
  if (!task.proven && done > threads) {
    task.proof_seconds = (watch.elapsed_seconds() - start) * proof->units() / done;
  }
}

void GroupSearch::improve_for(GroupTask& task, double seconds, double most_steps) {
  Watch& watch = allowance_.watch();
  const double start = watch.elapsed_seconds();
  const std::uint64_t enough = std::max(task.coset.floor, enough_for(task).value_or(0));
  improve(task.coset, task.best, allowance_, [&](std::uint64_t count, std::uint64_t steps) {
    const double fraction = (watch.elapsed_seconds() - start) / seconds;
    watch.report("improve", std::clamp(fraction, 0.0, 1.0), count_ + count);
    return !watch.should_stop() && seconds > 0 && fraction < 1 && count > enough &&
           static_cast<double>(steps) < most_steps;
  });
}

bool GroupSearch::answered() const {
  const auto most = request_->max_presses;
  return most && (lower_bound_ > *most || (request_->any && count_ <= *most));
}

std::optional<std::uint64_t> GroupSearch::enough_for(const GroupTask& task) const {
  const auto most = request_->max_presses;
  if (!request_->any || !most || count_ + task.lower_bound > *most) {
    return std::nullopt;
  }
  return *most - count_;
}

SearchResult GroupSearch::result() const {
  SearchResult result{{}, count_, lower_bound_};
  double seconds = 0;
  bool proven = true;
  for (const GroupTask& task : tasks_) {
    seconds += task.proof_seconds;
    proven = proven && task.proven;
  }
  result.finished = proven || answered();
  if (!result.finished) {
    result.proof_seconds = std::min(seconds, std::numeric_limits<double>::max());
  }
  return result;
}

}  // namespace lightsout
