#include <fstream>
#include <string>
#include <tuple>
#include <vector>

#include "harness/boards.hpp"
#include "topics/topics.hpp"

namespace lightsout::bench {

void browser(Bench& bench) {
  const std::string printed = bench.file("seconds.txt");
  const auto reported_by = [&](const std::vector<std::string>& arguments) {
    measure(Command{.arguments = arguments, .output = printed});
    Cost cost;
    check(static_cast<bool>(std::ifstream(printed) >> cost.seconds), "the program gave its time");
    return cost;
  };
  for (const auto& [work, side, job] :
       {std::tuple{"fewest presses", 61, "fewest"}, {"one solution", 2000, "any"}}) {
    const std::string size = std::to_string(side);
    bench.report({.work = std::string("WebAssembly, ") + work + ", " + grouped(square(side)),
                  .product = reported_by({"node", LIGHTSOUT_WASM_ENGINE_TIME, size, job}),
                  .baseline_name = "native, one thread",
                  .baseline = reported_by({LIGHTSOUT_ENGINE_TIME, size, job}),
                  .target = {.within = 4}});
  }
}

}  // namespace lightsout::bench
