#include "lightsout/check.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "puzzle/wiring.hpp"
#include "support/boards.hpp"
#include "support/random_rules.hpp"

namespace lightsout {
namespace {

using test::board_of;
using testing::HasSubstr;

Board pressed(const RulesSpec& spec, std::string_view presses) {
  return apply_presses(Rules(spec), Board(spec.shape, spec.states), board_of(presses, spec.states));
}

TEST(Check, PressesFollowTheRules) {
  EXPECT_EQ(pressed({.shape = {3, 3}}, "100/000/000"), board_of("110/100/000"));
  EXPECT_EQ(pressed({.shape = {3, 3}, .wrap = Wrap::horizontal}, "100/000/000"),
            board_of("111/100/000"));
  EXPECT_EQ(pressed({.shape = {2, 2}, .states = 5, .wrap = Wrap::both}, "20/00"),
            board_of("24/40", 5));
  EXPECT_EQ(pressed({.shape = {1, 3}, .states = 4, .pattern = Pattern("013")}, "010"),
            board_of("013", 4));
  EXPECT_EQ(pressed({.shape = {2, 3}, .pattern = Pattern("rowcol"), .holes = board_of("010/000")},
                    "100/000"),
            board_of("101/100"));
}

TEST(Check, NamesWhatIsWrongWithPresses) {
  const Rules rules({.shape = {1, 3}, .locked = board_of("001")});
  const Board board = board_of("110");
  EXPECT_EQ(check_presses(rules, board, {}, board_of("100")).count, 1U);
  EXPECT_THAT(check_presses(rules, board, {}, board_of("010")).message,
              HasSubstr("row 1, column 3 does not match the goal"));
  EXPECT_THAT(check_presses(rules, board, {}, board_of("101")).message, HasSubstr("locked"));
}

TEST(Check, CountsBackwardTurnsAndReportsTheStateReached) {
  const Rules rules(
      {.shape = {1, 2}, .states = 4, .pattern = Pattern("1"), .same = true, .reversible = true});
  const Verdict verdict = check_presses(rules, board_of("23", 4), {}, board_of("03", 4));
  EXPECT_TRUE(verdict.valid);
  EXPECT_EQ(verdict.count, 1U);
  EXPECT_EQ(verdict.goal_state, 2);
}

TEST(Check, AcceptsOnlyAWitnessThatProves) {
  const Rules rules(Shape{1, 2});
  const Board both = board_of("11");
  EXPECT_TRUE(check_witness(rules, board_of("10"), {}, both).valid);
  EXPECT_THAT(check_witness(rules, both, {}, both).message, HasSubstr("proves nothing"));
  EXPECT_THAT(check_witness(rules, both, {}, board_of("10")).message, HasSubstr("changes"));

  const Rules free_light({.shape = {1, 2}, .free_lights = board_of("01")});
  EXPECT_THAT(check_witness(free_light, board_of("10"), {}, both).message, HasSubstr("free"));
  const Rules same({.shape = {1, 2}, .locked = both, .same = true});
  EXPECT_THAT(check_witness(same, both, {}, board_of("10")).message, HasSubstr("sum to 0"));
}

TEST(Wiring, AgreesWithThePlainChecker) {
  Random random(1);
  std::vector<Effect> effects;
  for (int round = 0; round < 300; ++round) {
    const Rules rules = test::random_rules(random);
    const Board presses = test::random_presses(rules, random);
    const Board expected = apply_presses(rules, Board(rules.shape(), rules.states()), presses);
    Board sum(rules.shape(), rules.states());
    for (std::uint64_t button = 0; button < presses.cells(); ++button) {
      effects_of(rules, button, effects);
      ASSERT_LE(effects.size(), widest_reach(rules));
      for (const auto& [light, amount] : effects) {
        sum.set(light, (sum.at(light) + amount * presses.at(button)) % rules.states());
      }
    }
    ASSERT_EQ(sum, expected);
    const std::uint64_t light = random.below(sum.cells());
    if (!rules.is_hole(light)) {
      ASSERT_EQ(change_at(rules, presses, light), expected.at(light));
    }
  }
}

}  // namespace
}  // namespace lightsout
