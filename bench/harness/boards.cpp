#include "harness/boards.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "lightsout/solver.hpp"
#include "puzzle/board_storage.hpp"

namespace lightsout::bench {

Board random_board(Shape shape) {
  Random random(shape.cells());
  Board board(shape);
  for (std::uint64_t row = 0; row < shape.rows; ++row) {
    const auto words = row_words(board, row);
    std::generate(words.begin(), words.end(), [&] { return random.next(); });
    words.back() &= last_word_mask(shape.columns);
  }
  return board;
}

Board solvable_board(Shape shape) { return lights_of(random_board(shape)); }

Board lights_of(Board presses) {
  const std::size_t words = words_for(presses.columns());
  // Copies of two rows of presses, with a word of zeros at either end.
  std::vector<Word> above(words + 2);
  std::vector<Word> current(words + 2);
  const std::vector<Word> outside(words);
  for (std::uint64_t row = 0; row < presses.rows(); ++row) {
    const auto lights = row_words(presses, row);
    const Word* const below =
        row + 1 < presses.rows() ? row_words(presses, row + 1).data() : outside.data();
    std::copy(lights.begin(), lights.end(), current.begin() + 1);
    for (std::size_t w = 0; w < words; ++w) {
      const Word from_left = (current[w + 1] << 1) | (current[w] >> 63);
      const Word from_right = (current[w + 1] >> 1) | (current[w + 2] << 63);
      lights[w] ^= from_left ^ from_right ^ above[w + 1] ^ below[w];
    }
    lights.back() &= last_word_mask(presses.columns());
    std::swap(above, current);
  }
  return presses;
}

void check_answer(Answer answer, const Board& board) {
  if (answer.has_presses()) {
    check(answer.count == count_ones(words_of(answer.presses)), "the count is that of the presses");
    check(lights_of(std::move(answer.presses)) == board, "the presses turn the board off");
    return;
  }
  check(answer.status == Status::unsolvable && answer.witness.shape() == board.shape(),
        "the answer has presses or a witness");
  const auto weights = words_of(answer.witness);
  const auto lights = words_of(board);
  Word sum = 0;
  for (std::size_t w = 0; w < lights.size(); ++w) {
    sum ^= weights[w] & lights[w];
  }
  check(std::popcount(sum) % 2 == 1, "the witness tells the board from the goal");
  // `plus` is symmetric, so the weights that no press disturbs are the presses that flip nothing.
  check(lights_of(std::move(answer.witness)) == Board(board.shape()),
        "no press changes the witness's sum");
}

Cost solve_in_place(Shape shape, Board (*make_board)(Shape)) {
  const int runs = shape.cells() > 2'000'000'000 ? 3 : 5;
  return best_of(runs, [&] {
    Board board = make_board(shape);
    Answer answer;
    const Cost cost =
        measure([&] { answer = Solver(Rules(shape)).solve(std::move(board), {.any = true}); });
    check_answer(std::move(answer), make_board(shape));
    return cost;
  });
}

}  // namespace lightsout::bench
