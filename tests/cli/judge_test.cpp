#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "lightsout/solver.hpp"
#include "support/command.hpp"
#include "support/files.hpp"

namespace lightsout::test {
namespace {

using testing::HasSubstr;

std::vector<std::string> tokens_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

std::string output_of(const std::vector<std::string>& arguments, std::string_view input = "") {
  const CommandResult result = run_lightsout(arguments, input);
  EXPECT_EQ(result.exit_code, 0) << result.err;
  return result.out;
}

std::string judge(const std::string& problem, std::string_view input) {
  return output_of({"judge", problem}, input);
}

std::string generate(const std::string& problem, int count, int seed) {
  return output_of(
      {"judge", problem, "--generate", std::to_string(count), "--seed", std::to_string(seed)});
}

std::string replaced(const std::string& text, char old, std::string_view with) {
  std::string result;
  for (const char& byte : text) {
    result += byte == old ? with : std::string_view(&byte, 1);
  }
  return result;
}

// The boards of a generated input, each solved by a plain method.
std::vector<Answer> plain_answers(const std::string& cells, const Rules& rules,
                                  const SolveOptions& options) {
  const Solver solver(rules);
  std::vector<Answer> answers;
  Board board(rules.shape());
  std::uint64_t cell = 0;
  for (const std::string& token : tokens_of(cells)) {
    for (const char symbol : token) {
      board.set(cell % board.cells(), symbol == '1' || symbol == '+' ? 1 : 0);
      if (++cell % board.cells() == 0) {
        answers.push_back(solver.solve(board, options));
      }
    }
  }
  return answers;
}

std::string after_count(const std::string& input) { return input.substr(input.find('\n')); }

TEST(Judge, Zoj1354AgreesWithTheChase) {
  const std::string input = generate("zoj1354", 300, 1);
  std::string expected;
  int number = 0;
  for (const Answer& answer :
       plain_answers(after_count(input), Rules(Shape{5, 6}), {.method = "chase"})) {
    expected += "PUZZLE #" + std::to_string(++number) + "\n";
    for (std::uint64_t cell = 0; cell < 30; ++cell) {
      expected += std::to_string(answer.presses.at(cell)) + (cell % 6 == 5 ? "\n" : " ");
    }
  }
  EXPECT_EQ(number, 300);
  EXPECT_EQ(judge("zoj1354", input), expected);
  EXPECT_EQ(judge("POJ1222", input), expected);
}

TEST(Judge, Acwing95AgreesWithTheChase) {
  const std::string input = generate("acwing95", 600, 2);
  std::string expected;
  std::set<Status> statuses;
  for (const Answer& answer :
       plain_answers(after_count(input), Rules(Shape{5, 5}),
                     {.goal = {.state = 1}, .max_presses = 6, .method = "chase"})) {
    expected += answer.has_presses() ? std::to_string(answer.count) + "\n" : "-1\n";
    statuses.insert(answer.status);
  }
  EXPECT_EQ(judge("acwing95", input), expected);
  EXPECT_EQ(statuses, (std::set{Status::optimal, Status::unsolvable, Status::too_many}));
  EXPECT_THAT(tokens_of(expected), testing::IsSupersetOf({"0", "1", "2", "3", "4", "5", "6"}));
}

TEST(Judge, Poj2965AgreesWithTryingEveryPressSet) {
  const std::string input = generate("poj2965", 40, 3);
  const Rules rules(RulesSpec{.shape = {4, 4}, .pattern = Pattern("rowcol")});
  std::string expected;
  for (const Answer& answer : plain_answers(input, rules, {.method = "exhaustive"})) {
    EXPECT_GT(answer.count, 0U);
    expected += std::to_string(answer.count) + "\n";
    for (int cell = 0; cell < 16; ++cell) {
      if (answer.presses.at(cell) != 0) {
        expected += std::to_string(cell / 4 + 1) + " " + std::to_string(cell % 4 + 1) + "\n";
      }
    }
  }
  EXPECT_EQ(judge("poj2965", input), expected);
  EXPECT_EQ(judge("acwing116", input + "---- ---- ---- ----"), expected + "0\n");
}

class EachProblem : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Judge, EachProblem, testing::Values("zoj1354", "acwing95", "poj2965"),
                         [](const auto& problem) { return problem.param; });

TEST_P(EachProblem, PassesTheJudgesFiles) {
  const auto folder = reference_path("judges/" + GetParam());
  if (!folder) {
    GTEST_SKIP() << kNoReferenceData;
  }
  int files = 0;
  for (std::filesystem::path path : std::filesystem::directory_iterator(*folder)) {
    if (path.extension() == ".in") {
      const std::string output = judge(GetParam(), read_file(path));
      EXPECT_EQ(tokens_of(output), tokens_of(read_file(path.replace_extension(".out")))) << path;
      ++files;
    }
  }
  EXPECT_GE(files, 2);
}

// Regular spacing takes the fast path and ragged spacing the token reader. The input is long
// enough for boards to straddle the ends of the buffer.
TEST_P(EachProblem, ReadsAnySpacingAlike) {
  const std::string input = generate(GetParam(), 15'000, 4);
  const std::string expected = judge(GetParam(), input);

  Random random(5);
  std::string ragged;
  for (const std::string& token : tokens_of(input)) {
    ragged += token;
    for (std::uint64_t spaces = 1 + random.below(3); spaces > 0; --spaces) {
      ragged += " \t\r\n\f\v"[random.below(6)];
    }
  }
  int variant = 0;
  for (const std::string& text :
       {ragged, replaced(input, '\n', "\r\n"), replaced(input, '\n', " \r\n\r\n"),
        replaced(input, '\n', "\r"), replaced(input, '\n', " "), input.substr(0, input.size() - 1),
        "\xef\xbb\xbf" + input + "\x1a", std::string(300'000, '\n') + input}) {
    EXPECT_TRUE(judge(GetParam(), text) == expected) << "variant " << variant;
    ++variant;
  }
}

TEST_P(EachProblem, CatchesABadByteAnywhereInARegularFile) {
  const std::string input = generate(GetParam(), 8, 6);
  const std::string answers = judge(GetParam(), input);
  const std::size_t first = input.size() / 2;
  for (std::size_t place = first; place <= first + input.size() / 8; ++place) {
    std::string broken = input;
    // One bit away from a cell's symbol, as a careless mask would let through.
    broken[place] = GetParam() == "poj2965" ? '/' : '3';
    const CommandResult result = run_lightsout({"judge", GetParam()}, broken);
    const auto line = 1 + std::count(input.begin(), input.begin() + place, '\n');
    EXPECT_EQ(result.exit_code, 2) << place;
    EXPECT_THAT(result.err, HasSubstr("line " + std::to_string(line) + ": a cell is"));
    EXPECT_TRUE(!result.out.empty() && answers.starts_with(result.out)) << place;
  }
}

TEST_P(EachProblem, GeneratesByTheSeed) {
  std::set<std::string> answers;
  for (int seed = 1; seed <= 16; ++seed) {
    answers.insert(judge(GetParam(), generate(GetParam(), 1, seed)));
  }
  EXPECT_GE(answers.size(), 5U);
  EXPECT_EQ(judge(GetParam(), generate(GetParam(), 0, 1)), "");

  const CommandResult unseeded = run_lightsout({"judge", GetParam(), "--generate", "5"});
  ASSERT_THAT(unseeded.err, HasSubstr("--seed "));
  EXPECT_EQ(unseeded.out, output_of({"judge", GetParam(), "--generate", "5", "--seed",
                                     tokens_of(unseeded.err).back()}));
}

TEST(Judge, ReadsCellsWithOrWithoutSpaces) {
  const std::string input = generate("zoj1354", 20, 7);
  EXPECT_EQ(judge("zoj1354", replaced(input, ' ', "")), judge("zoj1354", input));
  EXPECT_EQ(judge("acwing95", "1 0 0 1 1 1 0 1 1 1 1 111111111111111"), "1\n");
}

TEST(Judge, NamesTheFaultAfterTheEarlierAnswers) {
  struct Fault {
    std::string input;
    std::string answers;
    std::string message;
  };
  const std::string lit = "11111\n11111\n11111\n11111\n11111\n";
  const std::string four = lit + lit + lit + lit;
  const std::vector<Fault> faults{
      {"", "", "line 1: the input ends before the number of cases"},
      {"\n-1\n", "", "line 2: expected the number of cases, but found '-1'"},
      {"99999999999999999999", "", "is too large for the number of cases"},
      {"5\n" + four, "0\n0\n0\n0\n",
       "case 5, line 21: the number of cases is given as 5, but the input ends after 4"},
      {"3\n" + four, "0\n0\n0\n",
       "case 4, line 17: the number of cases is given as 3, but the input goes on with '11111'"},
      {"2\n" + lit + "11111\n\n", "0\n",
       "case 2, line 7: the input ends after 5 of the board's 25"},
      {"2\n" + lit + "1111\n" + lit, "0\n", "case 2, line 7: row 1 must have 5 cells"},
      {"4\n" + lit + lit + lit.substr(0, 29) + four, "0\n0\n", "case 3, line 16: row 5 must have"},
      {"1\n11\x1b[m", "", "case 1, line 2: a cell is '0' or '1', but found '11\\x1b[m'"},
      {"\xff\xfe" + lit, "", "UTF-16"},
      {"1\n" + std::string(3'000'000, '1'), "", "without a space or a line break"},
  };
  for (const Fault& fault : faults) {
    const CommandResult result = run_lightsout({"judge", "acwing95"}, fault.input);
    EXPECT_EQ(result.exit_code, 2) << fault.message;
    EXPECT_EQ(result.out, fault.answers) << fault.message;
    EXPECT_THAT(result.err, HasSubstr(fault.message));
  }
}

TEST(Judge, ExplainsBadUsage) {
  EXPECT_THAT(run_lightsout({"judge", "poj1"}).err, HasSubstr("zoj1354 (poj1222), acwing95"));
  EXPECT_THAT(run_lightsout({"judge", "zoj1354", "--seed", "1"}).err, HasSubstr("--generate"));
}

TEST(Judge, PrintsNoUnprovenAnswerAtATimeLimit) {
  // The second board's proof takes hours.
  std::string input = "2\n1\nw\n123\n";
  for (int row = 0; row < 123; ++row) {
    (input += std::string(123, 'w')) += '\n';
  }
  const CommandResult result =
      run_lightsout({"judge", "poj1681", "--time-limit", "0.2", "--threads", "1"}, input);
  EXPECT_EQ(result.exit_code, 3);
  EXPECT_EQ(result.out, "1\n");
  EXPECT_THAT(result.err, HasSubstr("case 2: stopped before the proof"));
}

TEST(Judge, StopsGeneratingWhenTheOutputFails) {
  EXPECT_EQ(run_script(R"("$LIGHTSOUT" judge poj2965 --generate 1000000000000 --seed 1 >/dev/full)")
                .exit_code,
            2);
}

}  // namespace
}  // namespace lightsout::test
