#include "baselines/symbolic_chase.hpp"

#include <m4ri/m4ri.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "puzzle/board_storage.hpp"

namespace lightsout::bench {
namespace {

using Matrix = std::unique_ptr<mzd_t, decltype(&mzd_free)>;

Matrix zero_matrix(int rows, int columns) { return {mzd_init(rows, columns), mzd_free}; }

// Row j gives the press below the last row's cell j, which must be 0, as a sum of the unknowns
// and, in the last column, a constant.
Matrix last_row_equations(const Board& board) {
  const int n = static_cast<int>(board.columns());
  const std::size_t words = words_for(n + 1);
  const std::vector<word> outside(words);
  Matrix above = zero_matrix(n, n + 1);
  Matrix current = zero_matrix(n, n + 1);
  for (int j = 0; j < n; ++j) {
    mzd_write_bit(current.get(), j, j, 1);
  }
  for (std::uint64_t row = 0; row < board.rows(); ++row) {
    const auto lights = row_words(board, row);
    for (int j = 0; j < n; ++j) {
      word* const below = mzd_row(above.get(), j);
      const word* const left = j > 0 ? mzd_row(current.get(), j - 1) : outside.data();
      const word* const middle = mzd_row(current.get(), j);
      const word* const right = j + 1 < n ? mzd_row(current.get(), j + 1) : outside.data();
      for (std::size_t w = 0; w < words; ++w) {
        below[w] ^= left[w] ^ middle[w] ^ right[w];
      }
      below[n / kWordBits] ^= static_cast<word>(get_bit(lights, j)) << (n % kWordBits);
    }
    std::swap(above, current);
  }
  return current;
}

// The presses that follow from the first row's.
Board chase(const Board& board, const std::vector<Word>& first_row) {
  Board presses(board.shape());
  std::copy(first_row.begin(), first_row.end(), words_of(presses).begin());
  const std::size_t words = first_row.size();
  for (std::uint64_t row = 0; row + 1 < board.rows(); ++row) {
    const auto lights = row_words(board, row);
    const auto current = row_words(presses, row);
    const auto below = row_words(presses, row + 1);
    for (std::size_t w = 0; w < words; ++w) {
      below[w] = lights[w] ^ current[w] ^ (current[w] << 1) ^ (current[w] >> 1);
      below[w] ^= w > 0 ? current[w - 1] >> 63 : 0;
      below[w] ^= w + 1 < words ? current[w + 1] << 63 : 0;
      below[w] ^= row > 0 ? row_words(presses, row - 1)[w] : 0;
    }
    below.back() &= last_word_mask(board.columns());
  }
  return presses;
}

// The first row whose pivot unknowns take their values from one column of the reduced equations.
std::vector<Word> first_row_from(const Matrix& reduced, const std::vector<int>& pivots,
                                 int column) {
  std::vector<Word> first_row(words_for(reduced->nrows));
  for (std::size_t i = 0; i < pivots.size(); ++i) {
    if (mzd_read_bit(reduced.get(), static_cast<int>(i), column) != 0) {
      flip_bit(first_row, pivots[i]);
    }
  }
  return first_row;
}

}  // namespace

std::optional<Solutions> symbolic_chase(const Board& board) {
  const int n = static_cast<int>(board.columns());
  const Matrix equations = last_row_equations(board);
  const int rank = mzd_echelonize(equations.get(), 1);

  std::vector<int> pivots;
  std::vector<int> free_unknowns;
  for (int column = 0; column < n; ++column) {
    const bool is_pivot =
        mzd_read_bit(equations.get(), static_cast<int>(pivots.size()), column) != 0;
    (is_pivot ? pivots : free_unknowns).push_back(column);
  }
  if (std::cmp_less(pivots.size(), rank)) {
    return std::nullopt;
  }

  Solutions solutions{chase(board, first_row_from(equations, pivots, n)), {}};
  for (const int unknown : free_unknowns) {
    std::vector<Word> first_row = first_row_from(equations, pivots, unknown);
    flip_bit(first_row, unknown);
    solutions.quiet_patterns.push_back(chase(Board(board.shape()), first_row));
  }
  return solutions;
}

}  // namespace lightsout::bench
