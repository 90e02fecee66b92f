#include "minimize/minimizer.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <limits>
#include <mutex>
#include <new>
#include <utility>
#include <vector>

#include "minimize/button_classes.hpp"
#include "minimize/echelon_basis.hpp"
#include "minimize/group.hpp"
#include "minimize/group_search.hpp"
#include "minimize/improve.hpp"
#include "minimize/method.hpp"
#include "puzzle/board_math.hpp"

namespace lightsout {
namespace {

constexpr double kSecondsPerByte = 4e-11;

/// What the rules alone decide.
struct Preparation {
  Preparation(const QuietPatterns& quiet, Allowance allowance)
      : basis(echelon_basis(quiet, allowance)),
        classes(basis, allowance),
        groups(independent_groups(basis, classes, allowance)),
        bytes_left(allowance.bytes()) {}

  std::vector<BasisRow> basis;
  ButtonClasses classes;
  std::vector<Group> groups;
  double bytes_left;
};

std::vector<Coset> cosets_of(const Board& solution, bool reversible, const Preparation& prepared,
                             Allowance& allowance) {
  const std::vector<std::uint64_t> tally = prepared.classes.tally(solution, allowance);
  std::vector<Coset> cosets;
  cosets.reserve(prepared.groups.size());
  for (const Group& group : prepared.groups) {
    std::vector<Residue> key(group.rows.size());
    for (std::size_t row = 0; row < key.size(); ++row) {
      key[row] = prepared.basis[group.rows[row].index].pivot_of(solution);
    }
    cosets.push_back(make_coset(group, reversible, std::move(key), tally, allowance));
  }
  return cosets;
}

}  // namespace

class Minimizer::State {
 public:
  State(Rules rules, const QuietPatterns& quiet, Limits limits)
      : rules_(std::move(rules)),
        quiet_(&quiet),
        limits_(limits),
        board_bytes_(static_cast<double>(Board::bytes_for(rules_.press_shape(), rules_.states()))) {
  }

  SearchResult minimize(Board solution, const SearchRequest& request, Watch& watch) {
    const Method* forced = forced_method(request.method, rules_);
    const std::uint64_t count = count_presses(solution, rules_.spec().reversible);
    if (count == 0 || quiet_->size() == 0) {
      return {std::move(solution), count, count, true};
    }
    if (is_enough(count, request)) {
      return {std::move(solution), count, 0, true};
    }
    try {
      if (const Preparation* prepared = prepare(watch)) {
        return search(solution, count, *prepared, request, forced, watch);
      }
    } catch (const Stopped&) {
      return unproven(std::move(solution), request);
    } catch (const std::bad_alloc&) {
      return improve_unprepared(std::move(solution), request, watch);
    }
    return improve_unprepared(std::move(solution), request, watch);
  }

 private:
  static bool is_enough(std::uint64_t count, const SearchRequest& request) {
    return request.any && count <= request.max_presses.value_or(count);
  }

  /// What is left beside the solution and the quiet pattern being made.
  [[nodiscard]] double spare_bytes() const {
    return static_cast<double>(limits_.max_memory) - 2 * board_bytes_;
  }

  /// Null where the basis would not fit the memory, or by far not the time.
  const Preparation* prepare(Watch& watch) {
    if (const Preparation* ready = ready_.load()) {
      return ready;
    }
    const auto rows = static_cast<double>(quiet_->size());
    const double seconds = rows * rows / 2 * board_bytes_ * kSecondsPerByte;
    if (rows * board_bytes_ > spare_bytes() || seconds > 4 * watch.remaining_seconds()) {
      return nullptr;
    }
    // Another call may be preparing, under a longer time limit than ours.
    std::unique_lock lock(mutex_, std::try_to_lock);
    while (!lock && !lock.try_lock_for(std::chrono::milliseconds(5))) {
      watch.throw_if_stopped();
    }
    if (!prepared_) {
      ready_ = &prepared_.emplace(*quiet_, Allowance(spare_bytes(), watch));
    }
    return ready_;
  }

  /// Takes the solution, unless it throws.
  SearchResult search(Board& solution, std::uint64_t count, const Preparation& prepared,
                      const SearchRequest& request, const Method* forced, Watch& watch) const {
    Allowance allowance(prepared.bytes_left, watch);
    std::vector<Coset> cosets = cosets_of(solution, rules_.spec().reversible, prepared, allowance);
    GroupSearch groups(rules_, request, limits_.threads, std::move(cosets), count, allowance);
    groups.run(forced);
    for (const GroupTask& task : groups.tasks()) {
      const std::vector<Group::Row>& rows = task.coset.group->rows;
      for (std::size_t row = 0; row < rows.size(); ++row) {
        prepared.basis[rows[row].index].set_pivot(solution, task.best.key[row]);
      }
    }
    SearchResult result = groups.result();
    result.presses = std::move(solution);
    return result;
  }

  SearchResult improve_unprepared(Board solution, const SearchRequest& request,
                                  Watch& watch) const {
    const double start = watch.elapsed_seconds();
    const double seconds = improving_seconds(watch);
    const auto go_on = [&](std::uint64_t count, std::uint64_t /*steps*/) {
      const double fraction = (watch.elapsed_seconds() - start) / seconds;
      watch.report("improve", std::clamp(fraction, 0.0, 1.0), count);
      return !watch.should_stop() && fraction < 1 && count > 0 && !is_enough(count, request);
    };
    try {
      if (spare_bytes() >= 0) {
        improve_in_place(solution, rules_.spec().reversible, *quiet_, go_on);
      }
    } catch (const std::bad_alloc&) {
      return unproven(std::move(solution), request);
    }
    return unproven(std::move(solution), request);
  }

  [[nodiscard]] SearchResult unproven(Board solution, const SearchRequest& request) const {
    const std::uint64_t count = count_presses(solution, rules_.spec().reversible);
    SearchResult result{std::move(solution), count, 0, count == 0 || is_enough(count, request)};
    if (!result.finished) {
      // Nothing is known of the classes, so this is only the order of magnitude.
      const auto rows = static_cast<double>(quiet_->size());
      const double steps = rows * rows * board_bytes_ + std::exp2(quiet_->solutions().log2());
      result.proof_seconds = std::min(steps * kSecondsPerByte, std::numeric_limits<double>::max());
    }
    return result;
  }

  Rules rules_;
  const QuietPatterns* quiet_;
  Limits limits_;
  double board_bytes_;
  std::timed_mutex mutex_;
  std::optional<Preparation> prepared_;
  std::atomic<const Preparation*> ready_ = nullptr;
};

Minimizer::Minimizer(Rules rules, const QuietPatterns& quiet, Limits limits)
    : state_(std::make_unique<State>(std::move(rules), quiet, limits)) {}

Minimizer::~Minimizer() = default;

SearchResult Minimizer::minimize(Board solution, const SearchRequest& request, Watch& watch) const {
  return state_->minimize(std::move(solution), request, watch);
}

}  // namespace lightsout
