#include <fstream>
#include <string>

#include "base/random.hpp"
#include "harness/boards.hpp"
#include "puzzle/board_storage.hpp"
#include "topics/topics.hpp"

namespace lightsout::bench {
namespace {

constexpr Shape kBatchShape = square(5);

std::string joined_rows(const Board& board, std::string_view symbols, char separator) {
  std::string text;
  for (std::uint64_t cell = 0; cell < board.cells(); ++cell) {
    if (cell > 0 && cell % board.columns() == 0) {
      text += separator;
    }
    text += symbols[board.at(cell)];
  }
  return text;
}

// The judge's goal is on, so it gets each board inverted, and must find the same counts.
void write_batch(std::uint64_t boards, const std::string& batch_path,
                 const std::string& judge_path) {
  std::ofstream batch_file(batch_path);
  std::ofstream judge_file(judge_path);
  judge_file << boards << '\n';
  Random random(1);
  for (std::uint64_t i = 0; i < boards; ++i) {
    const Board board = lights_of(from_word(random.below(1U << kBatchShape.cells()), kBatchShape));
    batch_file << joined_rows(board, "01", '/') << '\n';
    judge_file << joined_rows(board, "10", '\n') << "\n\n";
  }
}

void check_batch(const std::string& batch_path, const std::string& results_path,
                 const std::string& counts_path) {
  std::ifstream boards(batch_path);
  std::ifstream results(results_path);
  std::ifstream counts(counts_path);
  for (std::string board, result; std::getline(boards, board);) {
    check(std::getline(results, result) && result.find("\"optimal\"") != std::string::npos,
          "each board has a proven result");
    Board presses(kBatchShape);
    std::size_t place = result.find("\"presses\"");
    for (std::uint64_t cell = 0; cell < presses.cells(); ++cell) {
      place = result.find_first_of("01", place + 1);
      presses.set(cell, result.at(place) - '0');
    }
    const auto count = static_cast<int>(count_ones(words_of(presses)));
    int judged = 0;
    check(counts >> judged && judged == (count <= 6 ? count : -1), "the judge finds that count");
    check(joined_rows(lights_of(presses), "01", '/') == board, "the presses turn the board off");
  }
}

}  // namespace

void batch(Bench& bench) {
  // Fewer boards would mostly time the start of the judge, so the quick mode has as many.
  constexpr std::uint64_t kBoards = 1'000'000;
  Command solve{{lightsout_program(), "solve", "--batch", "--json"},
                bench.file("batch.txt"),
                bench.file("batch.jsonl")};
  Command judge{
      {lightsout_program(), "judge", "acwing95"}, bench.file("batch.in"), bench.file("batch.out")};
  write_batch(kBoards, solve.input, judge.input);
  measure(solve);
  measure(judge);
  check_batch(solve.input, solve.output, judge.output);

  solve.output = judge.output = kDiscarded;
  bench.report({.work = "solve --batch --json, " + grouped(kBoards) + " boards of 5 x 5",
                .product = best_of(5, [&] { return measure(solve); }),
                .baseline_name = "judge acwing95",
                .baseline = best_of(7, [&] { return measure(judge); }),
                .target = {.within = 10}});
}

}  // namespace lightsout::bench
