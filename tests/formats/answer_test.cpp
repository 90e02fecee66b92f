#include <sstream>

#include "formats/reading.hpp"
#include "lightsout/write.hpp"
#include "support/simd_targets.hpp"

namespace lightsout::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

std::string written(const Rules& rules, const Board& presses, Format format) {
  std::ostringstream output;
  write_presses(output, rules, presses, format);
  return output.str();
}

std::string result_of(const Puzzle& puzzle, const Answer& answer,
                      const ResultOptions& options = {}) {
  std::ostringstream output;
  write_result(output, puzzle, answer, options);
  return output.str();
}

Claim claim_of(const std::string& content, const Puzzle& puzzle) {
  std::istringstream input(content);
  return read_claim(input, puzzle);
}

std::string plain_binary_pbm(const Board& board) {
  std::string bytes =
      "P4\n" + std::to_string(board.columns()) + " " + std::to_string(board.rows()) + "\n";
  for (std::uint64_t cell = 0; cell < board.cells(); ++cell) {
    const std::uint64_t bit = cell % board.columns() % 8;
    if (bit == 0) {
      bytes += '\0';
    }
    bytes.back() = static_cast<char>(bytes.back() | (board.at(cell) << (7 - bit)));
  }
  return bytes;
}

TEST(Pbm, AgreesWithAPlainWriter) {
  Random random(1);
  // The last takes several chunks.
  for (const Shape shape : {Shape{1, 1}, {9, 7}, {3, 8}, {5, 63}, {5, 64}, {5, 65}, {300'000, 3}}) {
    const Board board = random_board(shape, 2, random);
    const std::string bytes = plain_binary_pbm(board);
    for_each_simd_target([&] {
      EXPECT_TRUE(written(Rules(shape), board, Format::pbm) == bytes);
      EXPECT_TRUE(read_puzzle(bytes).board == board);
    });
  }
}

TEST(Pbm, Headers) {
  EXPECT_EQ(read_puzzle("P4 # note\n3 # note\n1\n\xbf").board, board_of("101"));
  EXPECT_EQ(lights("P4\n8 1\n\n"), "00001010");
  EXPECT_EQ(lights("P4\r8 1\r\n"), "00001010");
  EXPECT_EQ(lights("P4\r\n8 1\r\n\x81"), "10000001");
  EXPECT_EQ(lights("P1\r\n3 2\r\n101 # note\r\n011"), "101/011");
  EXPECT_EQ(read_puzzle("P4 2 1 \x80", {.rules = {.states = 3}}).board, board_of("10", 3));
}

TEST(Pbm, Faults) {
  EXPECT_THAT(refusal("P4\n1000000 1000000\nab"), HasSubstr("cut short"));
  EXPECT_THAT(refusal("P1\n1000000 1000000\n1"), HasSubstr("cut short"));
  EXPECT_THAT(refusal("P4\n1000001 1\n"), HasSubstr("1000000"));
  EXPECT_THAT(refusal("P4\n0 1\n"), HasSubstr("1x0"));
  EXPECT_THAT(refusal("P4\n-1 1\n"), HasSubstr("'-1'"));
  EXPECT_THAT(refusal("P4\n8 1\nab"), HasSubstr("goes on"));
  EXPECT_THAT(refusal("P1\n2 1\n1 0 1"), HasSubstr("goes on"));
  EXPECT_THAT(refusal("P1\n2 1\n1 2"), HasSubstr("line 3, column 3"));
  EXPECT_THAT(error_of([] {
                return written(Rules({.shape = {1, 1}, .states = 3}), board_of("2", 3),
                               Format::pbm);
              }),
              HasSubstr("2 states"));
}

void expect_read_back(const Puzzle& puzzle, const Board& presses) {
  for (const Format format : {Format::text, Format::csv, Format::json}) {
    const std::string content = written(puzzle.rules, presses, format);
    ASSERT_EQ(claim_of(content, puzzle).presses, presses) << content;
  }
  const std::string result = result_of(puzzle, {.status = Status::solved, .presses = presses});
  ASSERT_EQ(claim_of(result, puzzle).presses, presses) << result;
  const std::string summary = "100 presses, the fewest possible.\n";
  ASSERT_EQ(claim_of(summary + written(puzzle.rules, presses, Format::text), puzzle).presses,
            presses);
}

TEST(Presses, AreReadBack) {
  Random random(2);
  for (const int states : {2, 3, 10, 11, 255}) {
    for (int round = 0; round < 100; ++round) {
      RulesSpec spec{.shape = {1 + random.below(4), 1 + random.below(round < 80 ? 4 : 140)},
                     .states = states};
      if (round % 3 == 0) {
        spec.holes = random_board(spec.shape, 2, random);
      }
      const Puzzle puzzle{.rules = Rules(spec), .first_state = round % 2};
      expect_read_back(puzzle, random_presses(puzzle.rules, random));
    }
  }
  const Puzzle large{Rules(Shape{600, 601})};
  expect_read_back(large, random_presses(large.rules, random));
}

TEST(Presses, Spelling) {
  const Rules rules = read_puzzle("1_1/011").rules;
  const Board presses = board_of("100/011");
  EXPECT_EQ(written(rules, presses, Format::text), "1_0\n011\n");
  EXPECT_EQ(written(rules, presses, Format::csv), "1,_,0\n0,1,1\n");
  EXPECT_EQ(written(rules, presses, Format::json), "[[1,null,0],[0,1,1]]\n");
}

TEST(Claims, ResultsAndFaults) {
  const Puzzle puzzle = read_puzzle("10/01");
  EXPECT_EQ(claim_of(R"({"count": 2, "presses": [1,0,0,1], "new": 0})", puzzle).count, 2U);
  const Claim proof = claim_of(R"({"status": "unsolvable", "witness": [[1,1],[0,0]]})", puzzle);
  EXPECT_EQ(proof.witness, board_of("11/00"));
  EXPECT_TRUE(proof.presses.empty());
  const auto fault = [&](const std::string& content) {
    return error_of([&] { return claim_of(content, puzzle); });
  };
  EXPECT_THAT(fault(R"({"status": "unknown"})"), HasSubstr("nothing to check"));
  EXPECT_THAT(fault("101/010"), HasSubstr("2x3"));
  EXPECT_THAT(fault("1_/01"), HasSubstr("hole"));
}

TEST(Results, Grid) {
  Factored solutions;
  solutions.multiply(48);
  const Puzzle puzzle = read_puzzle(R"({"board": ["10","01"], "name": "a\"b", "meta": [1]})");
  const Answer answer{.status = Status::solved,
                      .presses = board_of("01/11"),
                      .count = 3,
                      .lower_bound = 2,
                      .solutions = solutions,
                      .stopped = true};
  EXPECT_EQ(
      result_of(puzzle, answer, {.index = 7}),
      R"({"index": 7, "name": "a\"b", "status": "solved", "count": 3, "lower_bound": 2, )"
      R"("presses": [[0,1],[1,1]], "solutions": "48", "solutions_factored": {"2": 4, "3": 1}, )"
      R"("rows": 2, "columns": 2, "stopped": true, "meta": [1]})"
      "\n");
  EXPECT_THAT(result_of(puzzle, answer, {.with_presses = false}),
              testing::Not(HasSubstr("presses")));
}

TEST(Results, Lists) {
  const Puzzle puzzle = read_puzzle(R"({"board": [1,2], "first_state": 1, "buttons": [[0]]})");
  Factored solutions;
  solutions.multiply(2, 400);
  EXPECT_EQ(result_of(puzzle, {.status = Status::optimal,
                               .presses = board_of("1"),
                               .count = 1,
                               .lower_bound = 1,
                               .solutions = solutions,
                               .goal_state = 1}),
            R"({"status": "optimal", "count": 1, "lower_bound": 1, "presses": [1], )"
            R"("solutions_factored": {"2": 400}, "goal_state": 2})"
            "\n");
  EXPECT_EQ(result_of(puzzle, {.status = Status::unsolvable, .witness = board_of("01")}),
            "{\"status\": \"unsolvable\", \"witness\": [0,1]}\n");
}

TEST(Results, ErrorsAndVerdicts) {
  std::ostringstream output;
  write_error_result(output, 3, "a\0\xff\\é"s);
  write_verdict(output, {.valid = true, .count = 4});
  write_verdict(output, {.valid = true});
  write_verdict(output, {.message = "no"});
  EXPECT_EQ(output.str(), R"({"index": 3, "status": "error", "message": "a\u0000�\\é"}
{"valid": true, "count": 4}
{"valid": true}
{"valid": false, "message": "no"}
)");
}

}  // namespace
}  // namespace lightsout::test
