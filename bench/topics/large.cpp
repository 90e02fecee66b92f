#include <cstring>
#include <optional>
#include <utility>

#include "baselines/symbolic_chase.hpp"
#include "harness/boards.hpp"
#include "puzzle/board_storage.hpp"
#include "topics/topics.hpp"

namespace lightsout::bench {
namespace {

Cost chase_then_m4ri(Shape shape) {
  const Board board = solvable_board(shape);
  std::optional<Solutions> found;
  const Cost cost = measure([&] { found = symbolic_chase(board); });
  check(found && lights_of(std::move(found->presses)) == board, "the baseline turns the board off");
  return cost;
}

Cost copy_once(Shape shape) {
  const Board source = solvable_board(shape);
  // Filled, so that the copy pays for no page faults.
  Board target = random_board(shape);
  const auto words = words_of(source);
  const Cost cost = best_of(5, [&] {
    return measure([&] { std::memcpy(words_of(target).data(), words.data(), words.size_bytes()); });
  });
  check(target == source, "the copy equals the board");
  return cost;
}

}  // namespace

void large(Bench& bench) {
  const Shape big = square(bench.size(10'000, 3000));
  bench.report({.work = "One solution, " + grouped(big) + ", in place",
                .product = solve_in_place(big),
                .baseline_name = "symbolic chase, then M4RI",
                .baseline = chase_then_m4ri(big),
                .target = {.faster = 1000}});

  const Shape huge = square(bench.size(100'000, 30'000));
  bench.report({.work = "One solution, " + grouped(huge) + ", in place",
                .product = solve_in_place(huge),
                .baseline_name = "one memcpy of the board",
                .baseline = copy_once(huge),
                .target = {.within = 5}});
}

}  // namespace lightsout::bench
