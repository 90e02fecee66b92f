#include "minimize/minimizer.hpp"

#include <array>
#include <utility>
#include <vector>

#include "puzzle/board_math.hpp"

namespace lightsout {

std::span<const SearchMethodInfo> search_methods() {
  static constexpr std::array<SearchMethodInfo, 1> kMethods{{{"gray", "visits every solution"}}};
  return kMethods;
}

class Minimizer::State {
 public:
  Rules rules;
  const QuietPatterns& quiet;
};

Minimizer::Minimizer(Rules rules, const QuietPatterns& quiet, Limits /*limits*/)
    : state_(new State{std::move(rules), quiet}) {}

Minimizer::~Minimizer() = default;

SearchResult Minimizer::minimize(Board solution, const SearchRequest& /*request*/,
                                 Watch& watch) const {
  const QuietPatterns& quiet = state_->quiet;
  const bool reversible = state_->rules.spec().reversible;
  SearchResult best{solution, count_presses(solution, reversible)};
  std::vector<Board> patterns;
  std::vector<int> digits(quiet.size());
  while (!watch.should_stop()) {
    std::size_t place = 0;
    for (; place < digits.size(); ++place) {
      if (place == patterns.size()) {
        patterns.push_back(quiet.pattern(place));
      }
      if (++digits[place] < quiet.order(place)) {
        add_multiple(solution, patterns[place], 1);
        break;
      }
      add_multiple(solution, patterns[place], 1 - std::exchange(digits[place], 0));
    }
    if (place == digits.size()) {
      best.finished = true;
      best.lower_bound = best.count;
      break;
    }
    const std::uint64_t count = count_presses(solution, reversible);
    if (count < best.count || (count == best.count && reads_before(solution, best.presses))) {
      best.presses = solution;
      best.count = count;
    }
  }
  return best;
}

}  // namespace lightsout
