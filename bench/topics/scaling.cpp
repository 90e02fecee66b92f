#include "harness/boards.hpp"
#include "topics/topics.hpp"

namespace lightsout::bench {
namespace {

// Ten times the cells may cost 15 times the time and ten times the memory, and so in proportion.
void compare(Bench& bench, const std::string& kind, Shape small, Shape big,
             Board (*make_board)(Shape) = solvable_board) {
  const double growth = static_cast<double>(big.cells()) / small.cells();
  const Cost baseline = solve_in_place(small, make_board);
  bench.report(
      {.work = kind + ", " + grouped(big),
       .product = solve_in_place(big, make_board),
       .baseline_name = "the same, " + grouped(small),
       .baseline = baseline,
       .target = {.within = 1.5 * growth,
                  .peak_bytes = static_cast<std::uint64_t>(growth * baseline.peak_bytes)}});
}

}  // namespace

void scaling(Bench& bench) {
  compare(bench, "One solution", square(bench.size(10'000, 3162)),
          square(bench.size(31'623, 10'000)));
  if (bench.size(true, false)) {
    compare(bench, "One solution", square(31'623), square(100'000));
  }

  // Nullities 32 and 16,384.
  const Shape singular = square(4999);
  const Shape very_singular = square(20'479);
  bench.report({.work = "One solution, singular, " + grouped(singular),
                .product = solve_in_place(singular),
                .baseline_name = "nullity 0, 5,000 x 5,000",
                .baseline = solve_in_place(square(5000))});
  compare(bench, "One solution, singular", singular, very_singular);
  compare(bench, "A witness, singular", singular, very_singular, random_board);

  compare(bench, "One solution, narrow", {100'000, 3}, {1'000'000, 3});
  compare(bench, "One solution, flat", {3, 100'000}, {3, 1'000'000});
}

}  // namespace lightsout::bench
