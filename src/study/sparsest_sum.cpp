// This is syndrome decoding, so no one search is fast everywhere. They take turns, and share the
// best sum and the lower bound.
#include "study/sparsest_sum.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/random.hpp"
#include "lightsout/error.hpp"
#include "lightsout/solver.hpp"
#include "puzzle/board_math.hpp"
#include "study/row_span.hpp"

namespace lightsout {
namespace {

constexpr std::size_t kMostSumMoves = 20'000;
constexpr std::size_t kMostStoredSums = 2'000'000;
// Work is counted in sets, sums or pairs looked at.
constexpr double kQuickSumWork = 2e5;
constexpr double kLongSumWork = 2e7;
constexpr double kEndlessSumWork = std::numeric_limits<double>::infinity();

/// A multiple of one vector. Sums are strings of residues, which hash and need no heap when short.
struct SumMove {
  std::size_t vector = 0;
  int factor = 0;
  std::string value;
};

std::uint32_t differences(const std::string& left, const std::string& right) {
  std::uint16_t count = 0;
  for (std::size_t place = 0; place < left.size(); ++place) {
    count += left[place] == right[place] ? 0 : 1;
  }
  return count;
}

class SumSearch {
 public:
  SumSearch(const SumProblem& problem, std::uint64_t known, const Limits& limits, Watch& watch)
      : problem_(problem), limits_(limits), watch_(watch), best_size_(known) {}

  SparseSum run() && {
    try {
      take_turns();
    } catch (const Stopped&) {
      return std::move(best_);
    }
    return std::move(best_);
  }

 private:
  using Terms = std::map<std::size_t, int>;

  [[nodiscard]] bool is_proven() const { return best_.lower_bound >= best_size_; }
  [[nodiscard]] std::size_t length() const { return problem_.target.size(); }

  void take_turns() {
    try_shuffles(1);
    try_subsets(kQuickSumWork);
    if (!is_proven() && list_moves()) {
      meet_in_the_middle(kQuickSumWork);
      // With few more moves than entries, the solver has few solutions to compare.
      if (std::pow(problem_.modulus, static_cast<double>(moves_.size()) - length()) <
          kLongSumWork) {
        ask_solver();
      }
      try_shuffles(3 * kLongSumWork);
      meet_in_the_middle(kLongSumWork);
      ask_solver();
    }
    try_shuffles(kQuickSumWork);
    try_subsets(kLongSumWork);
    // With no time for a proof, what is left goes to better sums.
    if (std::isfinite(watch_.remaining_seconds())) {
      try_shuffles(kEndlessSumWork);
    }
    try_subsets(kEndlessSumWork);
  }

  void tick() {
    if (++ticks_ % (length() > 64 ? 16 : 1024) == 0) {
      watch_.throw_if_stopped();
    }
  }

  void offer(Terms terms) {
    for (auto term = terms.begin(); term != terms.end();) {
      term->second %= problem_.modulus;
      term = term->second == 0 ? terms.erase(term) : std::next(term);
    }
    if (terms.size() < best_size_) {
      best_size_ = terms.size();
      best_.terms = std::move(terms);
    }
  }

  void rule_out_below(std::uint64_t size) {
    best_.lower_bound = std::min(std::max(best_.lower_bound, size), best_size_);
  }

  [[nodiscard]] bool reaches_target(const RowSpan& span) const {
    std::vector<Residue> rest = problem_.target;
    return span.clear(rest);
  }

  /// Offers the target as a sum of chosen vectors, which are known to reach it, and of up to two
  /// of the moves. That is the information-set decoding of Lee and Brickell.
  void offer_vectors(const std::vector<std::size_t>& chosen, std::span<const SumMove> moves) {
    const std::size_t width = length() + chosen.size();
    RowSpan span(length(), width, problem_.modulus);
    for (std::size_t place = 0; place < chosen.size(); ++place) {
      std::vector<Residue> row = problem_.vectors[chosen[place]];
      row.resize(width);
      row[length() + place] = problem_.modulus - 1;
      span.insert(std::move(row));
      tick();
    }
    // The factors of the chosen vectors that make a value, or none.
    const auto factors_of = [&](const auto& value) {
      std::vector<Residue> rest(value.begin(), value.end());
      rest.resize(width);
      return span.clear(rest) ? std::string(rest.begin() + length(), rest.end()) : std::string();
    };
    std::vector<SumMove> usable{{0, 0, std::string(chosen.size(), '\0')}};
    for (const SumMove& move : moves) {
      if (std::string factors = factors_of(move.value); !factors.empty()) {
        usable.push_back({move.vector, move.factor, std::move(factors)});
      }
      tick();
    }
    offer_pairs(chosen, factors_of(problem_.target), usable);
  }

  /// `target` and the moves' values are factors of the chosen vectors.
  void offer_pairs(const std::vector<std::size_t>& chosen, const std::string& target,
                   const std::vector<SumMove>& moves) {
    for (std::size_t first = 0; first < moves.size(); ++first) {
      std::string rest = target;
      add(rest, moves[first].value, -1);
      for (std::size_t second = 0; second <= first; ++second) {
        if (differences(rest, moves[second].value) >= best_size_ - (second == 0 ? 0 : 1)) {
          continue;
        }
        Terms terms{{moves[first].vector, moves[first].factor}};
        terms[moves[second].vector] += moves[second].factor;
        for (std::size_t place = 0; place < chosen.size(); ++place) {
          terms[chosen[place]] += problem_.modulus + static_cast<Residue>(rest[place]) -
                                  static_cast<Residue>(moves[second].value[place]);
        }
        offer(std::move(terms));
      }
      tick();
    }
  }

  /// Takes vectors in a random order until they reach the target, and does so at least once.
  void try_shuffles(double most_work) {
    std::vector<std::size_t> order(problem_.vectors.size());
    std::iota(order.begin(), order.end(), 0);
    const double work = std::pow(moves_.size(), 2) / 4 + std::pow(length() + 30, 2);
    for (std::uint64_t round = 0;
         static_cast<double>(round) * work < most_work && !is_proven() && !order.empty(); ++round) {
      RowSpan span(length(), length(), problem_.modulus);
      std::vector<std::size_t> chosen;
      for (std::size_t next = 0; next < order.size(); ++next) {
        tick();
        std::swap(order[next], order[next + random_.below(order.size() - next)]);
        if (!span.insert(problem_.vectors[order[next]])) {
          continue;
        }
        chosen.push_back(order[next]);
        if (reaches_target(span)) {
          offer_vectors(chosen, moves_);
          break;
        }
      }
    }
  }

  /// Tries every set of each size in turn. Its cost does not grow with the modulus.
  void try_subsets(double most_sets) {
    const std::size_t count = problem_.vectors.size();
    while (!is_proven()) {
      double sets = 1;
      for (std::size_t taken = 0; taken < std::min<std::uint64_t>(best_.lower_bound, count);
           ++taken) {
        sets *= static_cast<double>(count - taken) / static_cast<double>(taken + 1);
      }
      if (sets > most_sets) {
        return;
      }
      std::vector<std::size_t> chosen;
      extend(RowSpan(length(), length(), problem_.modulus), 0, chosen);
      rule_out_below(best_.lower_bound + 1);
    }
  }

  void extend(const RowSpan& span, std::size_t first, std::vector<std::size_t>& chosen) {
    const std::size_t missing = best_.lower_bound - chosen.size();
    RowSpan wider = span;
    for (std::size_t next = first; next + missing <= problem_.vectors.size() && !is_proven();
         ++next) {
      tick();
      wider = span;
      // A vector that adds nothing is in no smallest set.
      if (!wider.insert(problem_.vectors[next])) {
        continue;
      }
      chosen.push_back(next);
      if (missing > 1) {
        extend(wider, next + 1, chosen);
      } else if (reaches_target(wider)) {
        offer_vectors(chosen, {});
      }
      chosen.pop_back();
    }
  }

  /// Returns false if the distinct multiples are too many.
  bool list_moves() {
    const std::string zero(length(), '\0');
    std::unordered_set<std::string> seen{zero};
    for (std::size_t index = 0; index < problem_.vectors.size(); ++index) {
      const std::string vector(problem_.vectors[index].begin(), problem_.vectors[index].end());
      std::string value = zero;
      for (int factor = 1; factor < problem_.modulus; ++factor) {
        add(value, vector, 1);
        if (seen.insert(value).second) {
          moves_.push_back({index, factor, value});
        }
      }
      if (moves_.size() > kMostSumMoves) {
        moves_.clear();
        return false;
      }
    }
    return true;
  }

  void add(std::string& sum, const std::string& value, int factor) const {
    add_multiple({reinterpret_cast<Residue*>(sum.data()), sum.size()},
                 {reinterpret_cast<const Residue*>(value.data()), value.size()},
                 reduce(factor, problem_.modulus), problem_.modulus);
  }

  /// Each sum of at most r moves, with its last move. The sum 0 has none.
  using Ball = std::unordered_map<std::string, const SumMove*>;

  void add_path(const Ball& ball, std::string sum, Terms& terms) const {
    while (const SumMove* const move = ball.at(sum)) {
      terms[move->vector] += move->factor;
      add(sum, move->value, -1);
    }
  }

  /// Offers the target as `near` + `move` + a sum in the ball, if it is one.
  bool meets(const Ball& ball, const std::string& near, const SumMove* move) {
    tick();
    rest_.assign(problem_.target.begin(), problem_.target.end());
    add(rest_, near, -1);
    if (move != nullptr) {
      add(rest_, move->value, -1);
    }
    if (!ball.contains(rest_)) {
      return false;
    }
    Terms terms;
    if (move != nullptr) {
      terms[move->vector] = move->factor;
    }
    add_path(ball, near, terms);
    add_path(ball, rest_, terms);
    offer(std::move(terms));
    return true;
  }

  /// A smallest sum of 2r terms is two sums of r, and one of 2r + 1 has a move between them.
  void meet_in_the_middle(double most_work) {
    const std::size_t room =
        std::min<std::uint64_t>(kMostStoredSums, limits_.max_memory / (4 * length() + 256));
    std::vector<std::string> rim{std::string(length(), '\0')};
    Ball ball{{rim[0], nullptr}};
    for (std::uint64_t radius = 0; !is_proven() && !rim.empty(); ++radius) {
      for (std::size_t i = 0; i < rim.size() && !meets(ball, rim[i], nullptr); ++i) {
      }
      rule_out_below(2 * radius + 1);
      if (is_proven() || static_cast<double>(rim.size()) * moves_.size() > most_work) {
        return;
      }
      for (std::size_t i = 0; i < rim.size() * moves_.size() &&
                              !meets(ball, rim[i / moves_.size()], &moves_[i % moves_.size()]);
           ++i) {
      }
      rule_out_below(2 * radius + 2);
      if (is_proven() || !grow(ball, rim, std::min(room, kMostStoredSums * 64 / length()))) {
        return;
      }
    }
  }

  bool grow(Ball& ball, std::vector<std::string>& rim, std::size_t room) {
    for (const std::string& near : std::exchange(rim, {})) {
      for (const SumMove& move : moves_) {
        tick();
        rest_ = near;
        add(rest_, move.value, 1);
        if (ball.try_emplace(rest_, &move).second) {
          rim.push_back(rest_);
        }
      }
      if (ball.size() > room) {
        return false;
      }
    }
    return true;
  }

  /// With a button for each move, the fewest presses are the fewest terms.
  void ask_solver() {
    watch_.throw_if_stopped();
    if (is_proven()) {
      return;
    }
    RulesSpec spec{.shape = {1, length()}, .states = problem_.modulus, .flat = true};
    for (std::vector<Button>& buttons = spec.buttons.emplace(); const SumMove& move : moves_) {
      Button& button = buttons.emplace_back();
      for (std::uint32_t light = 0; light < length(); ++light) {
        if (move.value[light] != 0) {
          button.wires.push_back({light, static_cast<Residue>(move.value[light])});
        }
      }
    }
    const double seconds = watch_.remaining_seconds();
    const SolveOptions options{
        .goal = {.board = from_residues(problem_.target, spec.shape, spec.states)},
        .control = {.time_limit = std::isfinite(seconds) ? std::max(seconds / 2, 1e-3) : 0,
                    .cancelled = [this] { return watch_.should_stop(); }}};
    const Board start(spec.shape, spec.states);
    Answer answer;
    try {
      answer = Solver(Rules(std::move(spec)), limits_).solve(start, options);
    } catch (const Error&) {
      return;  // Short of memory. The search of subsets needs none.
    }
    if (answer.has_presses()) {
      Terms terms;
      for (std::size_t move = 0; move < moves_.size(); ++move) {
        terms[moves_[move].vector] += moves_[move].factor * answer.presses.at(move);
      }
      offer(std::move(terms));
      rule_out_below(answer.lower_bound);
    }
  }

  const SumProblem& problem_;
  const Limits& limits_;
  Watch& watch_;
  SparseSum best_;
  std::uint64_t best_size_;
  std::uint64_t ticks_ = 0;
  Random random_{1};
  std::vector<SumMove> moves_;
  std::string rest_;
};

}  // namespace

SparseSum sparsest_sum(const SumProblem& problem, std::uint64_t known, const Limits& limits,
                       Watch& watch) {
  return SumSearch(problem, known, limits, watch).run();
}

}  // namespace lightsout
