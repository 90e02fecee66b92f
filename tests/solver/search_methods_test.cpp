#include <gtest/gtest.h>

#include <atomic>
#include <string>

#include "lightsout/check.hpp"
#include "lightsout/solver.hpp"
#include "support/boards.hpp"
#include "support/random_rules.hpp"
#include "support/simd_targets.hpp"

// Each method that reads the rules' structure, against enumeration on real puzzles. Comparing the
// presses, and not only their count, also compares how ties are settled.

namespace lightsout {
namespace {

void expect_same_answer(const Solver& solver, const Board& board, const std::string& method,
                        const std::string& reference = "gray") {
  SCOPED_TRACE(test::text_of(solver.rules()));
  const Answer expected = solver.solve(board, {.method = reference, .control = {.time_limit = 0}});
  const Answer answer = solver.solve(board, {.method = method, .control = {.time_limit = 0}});
  ASSERT_EQ(answer.status, Status::optimal);
  ASSERT_EQ(answer.count, expected.count);
  ASSERT_EQ(answer.presses, expected.presses);
}

Board scrambled_by(const Rules& rules, std::uint64_t presses, Random& random) {
  Board chosen(rules.press_shape(), rules.states());
  for (std::uint64_t press = 0; press < presses; ++press) {
    chosen.set(random.below(chosen.cells()), 1);
  }
  return apply_presses(rules, Board(rules.shape(), rules.states()), chosen);
}

Rules random_tree(std::uint32_t nodes, int states, Random& random) {
  std::vector<Button> buttons(nodes);
  const auto amount = [&] { return static_cast<int>(states == 2 ? 1 : random.below(states)); };
  for (std::uint32_t node = 0; node < nodes; ++node) {
    buttons[node].wires.push_back({node, amount()});
    if (node > 0) {
      const auto parent = static_cast<std::uint32_t>(random.below(node));
      buttons[node].wires.push_back({parent, amount()});
      buttons[parent].wires.push_back({node, amount()});
    }
  }
  return Rules({.shape = {1, nodes},
                .states = states,
                .buttons = buttons,
                .same = nodes % 3 == 0,
                .reversible = nodes % 2 == 0});
}

TEST(Split, AgreesWithEnumerationOnEverySmallRectangleAndTorus) {
  Random random(1);
  int compared = 0;
  for (const Wrap wrap : {Wrap::none, Wrap::both}) {
    for (std::uint64_t size = 0; size < 24 * 24; ++size) {
      const Shape shape{size / 24 + 1, size % 24 + 1};
      const Solver solver{Rules({.shape = shape, .wrap = wrap})};
      const Board board = test::scrambled_board(solver.rules(), random);
      const double rows = solver.solve(board, {.any = true}).solutions->log2();
      if (rows > 0 && rows <= (wrap == Wrap::none ? 16 : 8)) {
        expect_same_answer(solver, board, "split");
        expect_same_answer(solver, Board(shape, 2, 1), "split");
        ++compared;
      }
    }
  }
  EXPECT_GT(compared, 200);
}

TEST(Split, AgreesWithWalshHadamardOnEachSimdTarget) {
  test::for_each_simd_target([] {
    Random random(2);
    for (const RulesSpec& spec :
         {RulesSpec{.shape = {30, 30}}, {.shape = {12, 12}, .wrap = Wrap::both}}) {
      const Solver solver{Rules(spec)};
      expect_same_answer(solver, test::scrambled_board(solver.rules(), random), "split", "walsh");
    }
  });
}

TEST(Split, AgreesWithWalshHadamardUpToThirtyTwoPatterns) {
#ifdef LIGHTSOUT_SANITIZED
  GTEST_SKIP() << "the transform takes minutes under the sanitizers";
#endif
  Random random(3);
  for (const std::uint64_t side : {32, 39, 47, 59, 62}) {
    const Solver solver{Rules(Shape{side, side})};
    expect_same_answer(solver, test::scrambled_board(solver.rules(), random), "split", "walsh");
  }
  expect_same_answer(Solver(Rules(Shape{39, 39})), Board({39, 39}, 2, 1), "split", "walsh");
}

TEST(Sets, AgreeWithEnumerationFromFewPressesToMany) {
  test::for_each_simd_target([] {
    Random random(4);
    for (const RulesSpec& spec : {RulesSpec{.shape = {19, 19}},
                                  {.shape = {11, 11}, .states = 3},
                                  {.shape = {9, 9}, .states = 4, .reversible = true}}) {
      const Solver solver{Rules(spec)};
      for (std::uint64_t presses = 1; presses < 100; presses += 7) {
        expect_same_answer(solver, scrambled_by(solver.rules(), presses, random), "sets");
      }
    }
  });
}

TEST(Sets, ProveWhatNoEnumerationCould) {
  Random random(5);
  const Solver solver{Rules(Shape{123, 123})};
  const Answer answer = solver.solve(scrambled_by(solver.rules(), 100, random), {.control = {0}});
  EXPECT_EQ(answer.status, Status::optimal);
  EXPECT_LE(answer.count, 100U);
  EXPECT_EQ(answer.solutions->log2(), 80);
}

TEST(Frontier, AgreesWithEnumerationOnNarrowBoardsWithFreeLights) {
  Random random(6);
  for (std::uint64_t round = 0; round < 300; ++round) {
    const int states = round % 3 == 0 ? 2 + static_cast<int>(random.below(5)) : 2;
    const std::uint64_t width = 1 + random.below(states == 2 ? 5 : 2);
    const std::uint64_t length = 2 + random.below(20);
    RulesSpec spec{.shape = round % 2 == 0 ? Shape{width, length} : Shape{length, width},
                   .states = states,
                   .same = round % 7 == 0,
                   .reversible = round % 5 == 0};
    spec.free_lights = Board(spec.shape);
    for (int light = 0; light < (states == 2 ? 10 : 3); ++light) {
      spec.free_lights.set(random.below(spec.shape.cells()), 1);
    }
    const Solver solver{Rules(spec)};
    expect_same_answer(solver, test::scrambled_board(solver.rules(), random), "frontier");
  }
}

TEST(Tree, AgreesWithEnumerationOnRandomTrees) {
  Random random(7);
  for (int round = 0; round < 300; ++round) {
    const int states = round % 2 == 0 ? 2 : 3 + static_cast<int>(random.below(4));
    const Solver solver(random_tree(2 + random.below(states == 2 ? 150 : 14), states, random));
    expect_same_answer(solver, test::scrambled_board(solver.rules(), random), "tree");
  }
}

TEST(Lines, AgreeWithEnumerationOnEveryShape) {
  test::for_each_simd_target([] {
    Random random(8);
    for (std::uint64_t size = 0; size < 11 * 11; ++size) {
      const Solver solver{
          Rules({.shape = {size / 11 + 1, size % 11 + 1}, .pattern = Pattern("rowcol")})};
      expect_same_answer(solver, test::scrambled_board(solver.rules(), random), "lines");
      expect_same_answer(solver, scrambled_by(solver.rules(), 4, random), "lines");
    }
  });
}

TEST(Lines, GiveALightSolutionFarBeyondProof) {
  const Rules rules({.shape = {99, 99}, .pattern = Pattern("rowcol")});
  std::atomic<int> polls = 20;
  const Answer answer =
      Solver(rules).solve(Board({99, 99}, 2, 1),
                          {.control = {.time_limit = 0, .cancelled = [&] { return polls-- < 0; }}});
  EXPECT_EQ(answer.status, Status::solved);
  EXPECT_EQ(answer.count, 99U);
}

}  // namespace
}  // namespace lightsout
