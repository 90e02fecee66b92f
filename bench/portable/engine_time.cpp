// Prints the seconds that the warmed engine takes for one job on one thread, with no JSON. It is
// built both natively and as WebAssembly.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <exception>
#include <string>
#include <utility>

#include "base/random.hpp"
#include "lightsout/check.hpp"
#include "lightsout/solver.hpp"

namespace lightsout::bench {
namespace {

// A JavaScript engine optimizes hot code in the background, so the first runs are slow.
constexpr std::chrono::seconds kDuration(2);

int time_job(std::uint64_t side, bool any) {
  using Clock = std::chrono::steady_clock;
  const Rules rules(Shape{side, side});
  Board presses(rules.shape());
  Random random(side);
  for (std::uint64_t cell = 0; cell < presses.cells(); ++cell) {
    presses.set(cell, static_cast<int>(random.below(2)));
  }
  const Board board = apply_presses(rules, Board(rules.shape()), presses);

  Answer answer;
  auto best = Clock::duration::max();
  for (const auto end = Clock::now() + kDuration; Clock::now() < end;) {
    Board copy = board;
    const auto start = Clock::now();
    answer = Solver(rules, {.threads = 1}).solve(std::move(copy), {.any = any});
    best = std::min(best, Clock::now() - start);
  }
  if (!check_presses(rules, board, {}, answer.presses).valid ||
      (!any && answer.status != Status::optimal)) {
    return 1;
  }
  std::printf("%.9f\n", std::chrono::duration<double>(best).count());
  return 0;
}

}  // namespace
}  // namespace lightsout::bench

int main(int argc, char** argv) {
  try {
    if (argc == 3) {
      return lightsout::bench::time_job(std::stoull(argv[1]), std::string(argv[2]) == "any");
    }
    std::fputs("usage: engine_time SIDE fewest|any\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
  return 2;
}
