#include <cstdint>
#include <string>

#include "harness/boards.hpp"
#include "lightsout/analyze.hpp"
#include "topics/topics.hpp"

namespace lightsout::bench {

void nullity(Bench& bench) {
  const std::uint64_t last = bench.size(25'000, 5000);
  bench.report({.work = "analyze --size 1.." + grouped(last),
                .product = measure(Command{.arguments = {lightsout_program(), "analyze", "--json",
                                                         "--size", "1.." + std::to_string(last)},
                                           .output = std::string(kDiscarded)}),
                .target = {.seconds = 10}});

  // The side 2n + 1 comes from the side n at no cost, so an even side is the slow case.
  const Shape huge = square(bench.size(10'000'000, 1'000'000));
  Analysis analysis;
  const Cost cost = measure([&] { analysis = analyze_size({.shape = huge}); });
  check(analysis.nullity.value_or(1) % 4 == 0, "an even side has a nullity that 4 divides");
  bench.report(
      {.work = "Nullity, side " + grouped(huge.rows), .product = cost, .target = {.seconds = 60}});
}

}  // namespace lightsout::bench
