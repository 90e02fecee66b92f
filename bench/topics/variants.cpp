#include <string>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "harness/boards.hpp"
#include "harness/puzzles.hpp"
#include "topics/topics.hpp"

namespace lightsout::bench {
namespace {

RulesSpec with_holes(Shape shape) {
  Random random(2);
  return {.shape = shape, .holes = random_mask(shape, 10, random)};
}

// Each button flips its own light and three drawn from anywhere, so there is no band to exploit.
RulesSpec sparse_wiring(std::uint32_t lights) {
  Random random(3);
  std::vector<Button> buttons(lights);
  for (std::uint32_t button = 0; button < lights; ++button) {
    buttons[button].wires.push_back({button});
    for (int i = 0; i < 3; ++i) {
      buttons[button].wires.push_back({static_cast<std::uint32_t>(random.below(lights))});
    }
  }
  return {.shape = {1, lights}, .buttons = std::move(buttons)};
}

void against_full_matrix(Bench& bench, const std::string& variant, RulesSpec spec) {
  const Rules rules(std::move(spec));
  const Board board = scrambled(rules);
  bench.report({.work = "One solution, " + grouped(rules.shape()) + ", " + variant,
                .product = one_solution(rules, board),
                .baseline_name = "M4RI on the full matrix",
                .baseline = m4ri_solution(rules, board),
                .target = {.faster = 50}});
}

void on_its_own(Bench& bench, const std::string& variant, RulesSpec spec,
                const Target& target = {.seconds = 1}) {
  const Rules rules(std::move(spec));
  const std::string size =
      rules.spec().buttons ? grouped(rules.shape().cells()) + " lights" : grouped(rules.shape());
  bench.report({.work = "One solution, " + size + ", " + variant,
                .product = one_solution(rules, scrambled(rules)),
                .target = target});
}

}  // namespace

void variants(Bench& bench) {
  const Shape shape = square(bench.size(200, 80));
  against_full_matrix(bench, "10% holes", with_holes(shape));
  against_full_matrix(bench, "knight", {.shape = shape, .pattern = Pattern("knight")});
  against_full_matrix(bench, "torus", {.shape = shape, .wrap = Wrap::both});
}

void reach(Bench& bench) {
  on_its_own(bench, "10% holes", with_holes(square(bench.size(1000, 150))),
             {.seconds = 10, .peak_bytes = 512 * kMebibyte});
  const Shape shape = square(bench.size(5000, 1000));
  on_its_own(bench, "torus", {.shape = shape, .wrap = Wrap::both});
  on_its_own(bench, "rowcol", {.shape = shape, .pattern = Pattern("rowcol")});
  on_its_own(bench, "sparse wiring", sparse_wiring(bench.size(20'000, 5000)));
}

void states(Bench& bench) {
  const Rules three(RulesSpec{.shape = square(bench.size(3000, 1000)), .states = 3});
  bench.report({.work = "One solution, " + grouped(three.shape()) + ", 3 states",
                .product = one_solution(three, scrambled(three)),
                .baseline_name = "two states",
                .baseline = solve_in_place(three.shape()),
                .target = {.within = 100}});
  // Both sides are singular modulo 2 and modulo 3.
  const Shape singular = square(bench.size(299, 59));
  for (const int count : {4, 6, 12}) {
    on_its_own(bench, std::to_string(count) + " states", {.shape = singular, .states = count});
  }
}

}  // namespace lightsout::bench
