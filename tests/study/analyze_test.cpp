#include "lightsout/analyze.hpp"

#include <gtest/gtest.h>

#include <string>

#include "lightsout/check.hpp"
#include "lightsout/error.hpp"
#include "lightsout/solver.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"
#include "support/random_rules.hpp"

namespace lightsout {
namespace {

/// Moves to the next board in counting order. False after the last.
bool next_board(Board& board) {
  for (std::uint64_t cell = 0; cell < board.cells(); ++cell) {
    board.set(cell, (board.at(cell) + 1) % board.states());
    if (board.at(cell) != 0) {
      return true;
    }
  }
  return false;
}

TEST(Analyze, CountsAsSolvingEveryBoardDoes) {
  Random random(1);
  for (int compared = 0; compared < 150;) {
    const Rules rules = test::random_rules(random, {.max_side = 3});
    Factored all_boards;
    all_boards.multiply(rules.states(), rules.shape().cells());
    if (all_boards.log2() > 9) {
      continue;
    }
    ++compared;
    SCOPED_TRACE(test::text_of(rules));
    const Analysis analysis = analyze(rules);
    const Solver solver(rules);
    Board board(rules.shape(), rules.states());
    ASSERT_EQ(analysis.solutions, solver.solve(board, {.method = "exhaustive"}).solutions);
    for (std::uint64_t index = 0; index < analysis.quiet_pattern_count; ++index) {
      ASSERT_TRUE(check_presses(rules, board, {}, analysis.quiet_pattern(index)).valid);
    }
    std::uint64_t solvable = 0;
    do {
      solvable += solver.solve(board, {.any = true}).has_presses() ? 1 : 0;
    } while (next_board(board));
    ASSERT_EQ(solvable * *analysis.solvable_one_in.value(), all_boards.value());
  }
}

TEST(Analyze, ASizeAloneGivesWhatItsRulesGive) {
  for (const int states : {2, 3, 4}) {
    for (const Wrap wrap : {Wrap::none, Wrap::horizontal, Wrap::vertical, Wrap::both}) {
      for (std::uint64_t size = 0; size < 100; ++size) {
        const RulesSpec spec{
            .shape = {size / 10 + 1, size % 10 + 1}, .states = states, .wrap = wrap};
        const Analysis expected = analyze(Rules(spec));
        const Analysis analysis = analyze_size(spec);
        ASSERT_EQ(analysis.nullity, expected.nullity) << size;
        ASSERT_EQ(analysis.solvable_one_in, expected.solvable_one_in) << size;
      }
    }
  }
}

TEST(Analyze, TakesSizesThatNoBoardHas) {
  // 5 * 2^k - 1 has the nullity 2^(k+2).
  EXPECT_EQ(analyze_size({.shape = {5'242'879, 5'242'879}}).nullity, 4'194'304U);
  EXPECT_THROW((void)analyze_size({.shape = {10'000'001, 3}}), Error);
  EXPECT_THROW((void)analyze_size({.shape = {2'000'000, 3}, .states = 4}), Error);
  EXPECT_TRUE(
      analyze_size({.shape = {100'000, 100'000}}, {}, {.cancelled = [] { return true; }}).stopped);
}

TEST(Analyze, ReproducesThePublishedNullities) {
  const auto tables = test::reference_path("tables");
  if (!tables) {
    GTEST_SKIP() << test::kNoReferenceData;
  }
  for (const auto& [name, wrap] : {std::pair{"nullity_square.txt", Wrap::none},
                                   {"nullity_rectangle.txt", Wrap::none},
                                   {"nullity_torus.txt", Wrap::both}}) {
    for (const auto& words : test::read_table(*tables / name)) {
      const Shape shape{std::stoull(words[0]), std::stoull(words[words.size() - 2])};
      ASSERT_EQ(analyze_size({.shape = shape, .wrap = wrap}).nullity, std::stoull(words.back()))
          << name << ": " << words[0];
    }
  }
}

}  // namespace
}  // namespace lightsout
