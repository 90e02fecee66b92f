// The answers that `check` reads: presses in any board format, or a JSON result.

#include <sstream>

#include "fuzz/invocation.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/target.hpp"
#include "lightsout/check.hpp"
#include "lightsout/error.hpp"
#include "lightsout/write.hpp"
#include "puzzle/board_math.hpp"

namespace lightsout::fuzz {
namespace {

void require_presses_read_back(const Puzzle& puzzle, Board presses) {
  if (puzzle.rules.buttons_sit_on_cells()) {
    clear_marked(presses, puzzle.rules.spec().holes);
  }
  for (const Format format : {Format::text, Format::csv, Format::json, Format::pbm}) {
    if (format != Format::pbm || presses.states() == 2) {
      std::stringstream text;
      write_presses(text, puzzle.rules, presses, format);
      require(read_claim(text, puzzle).presses == presses, "presses are read as they were written",
              text.view());
    }
  }
}

void run_answer(std::string_view input) {
  const Invocation given(input);
  const Puzzle puzzle = read_puzzle(given.content, given.options);
  std::istringstream answer{std::string(given.answer)};
  const Claim claim = read_claim(answer, puzzle, given.options);
  require(claim.presses.empty() != claim.witness.empty(), "a claim has presses or a witness");
  try {
    require_plain_text(check_claim(puzzle, claim).message);
    if (!claim.presses.empty()) {
      require_presses_read_back(puzzle, claim.presses);
    }
  } catch (const Error& error) {
    require(false, "a claim that was read fits its puzzle", error.what());
  }
}

std::vector<std::string> answer_seeds() {
  using enum Flag;
  std::vector<std::string> seeds{
      with_flags("1/0", {{answer, R"({"status": "unsolvable", "witness": [[1],[1]]})"}}),
      with_flags("1_/11", {{answer, "0_\n10\n"}, {locked, "10/00"}}),
      with_flags("11 0/3 7", {{answer, "10 2\n0 11\n"}, {states, "12"}, {reversible, ""}}),
      with_flags("101", {{answer, "[1,1]"}, {buttons, "a=1,2; 2,3"}}),
      with_flags("0123", {{answer, "1 0 2 3"}, {preset, "dials"}})};
  for (const char* presses :
       {"1 press, the fewest possible.\n000\n010\n000\n", "0,0,0\r\n0,1,0\r\n0,0,0\r\n",
        "000010000", "P4 3 3\n\x01\x40\x01", "P1 3 3 000 010 000",
        R"({"status": "optimal", "count": 1, "presses": [[0,0,0],[0,1,0],[0,0,0]]})"}) {
    seeds.push_back(with_flags("010/111/010", {{answer, presses}}));
  }
  return seeds;
}

}  // namespace

const Target kAnswer{"answer", run_answer, answer_seeds};

}  // namespace lightsout::fuzz
