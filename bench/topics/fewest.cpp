#include <algorithm>
#include <cmath>

#include "baselines/gray_code.hpp"
#include "harness/boards.hpp"
#include "lightsout/solver.hpp"
#include "topics/topics.hpp"

namespace lightsout::bench {
namespace {

// Gray code walks at most 2^`most_dimensions` solutions; beyond that its time is extrapolated.
void compare(Bench& bench, const std::string& kind, const Board& board, std::size_t most_dimensions,
             const Target& target) {
  Answer answer;
  const Cost product = best_of(3, [&] {
    return measure([&] {
      answer = Solver(Rules(board.shape())).solve(board, {.control = {.time_limit = 0}});
    });
  });
  check(answer.status == Status::optimal, "the fewest presses are proven");
  check_answer(answer, board);

  const Solutions solutions = symbolic_chase(board).value();
  const std::size_t walked = std::min(solutions.quiet_patterns.size(), most_dimensions);
  const std::size_t skipped = solutions.quiet_patterns.size() - walked;
  std::uint64_t count = 0;
  const Cost baseline = measure([&] { count = gray_code_fewest(solutions, walked); });
  check(skipped == 0 ? answer.count == count : answer.count <= count,
        "the count agrees with Gray code");

  bench.report({.work = "Fewest presses, " + grouped(board.shape()) + ", " + kind,
                .product = product,
                .baseline_name = "Gray code with popcount",
                .baseline = baseline.extrapolate(std::exp2(skipped)),
                .target = target});
}

}  // namespace

void fewest(Bench& bench) {
  compare(bench, "all lit", Board(square(39), 2, 1), bench.size(32, 24), {.faster = 25});
  compare(bench, "random", solvable_board(square(39)), bench.size(28, 24), {.faster = 25});
}

}  // namespace lightsout::bench
