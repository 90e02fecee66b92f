// The textbook method for Lights Out: try a first row, then press under each light that is wrong.
#pragma once

#include <array>

namespace textbook {

template <int kRows, int kColumns>
struct Chase {
  using Grid = std::array<std::array<int, kColumns>, kRows>;

  Grid wrong{};
  Grid presses{};
  int count = 0;

  void press(int row, int column) {
    static constexpr std::array<int, 5> kDown{0, -1, 1, 0, 0};
    static constexpr std::array<int, 5> kRight{0, 0, 0, -1, 1};
    for (int i = 0; i < 5; ++i) {
      const int r = row + kDown[i];
      const int c = column + kRight[i];
      if (r >= 0 && r < kRows && c >= 0 && c < kColumns) {
        wrong[r][c] ^= 1;
      }
    }
    presses[row][column] = 1;
    ++count;
  }

  // Whether this first row leads to a solution.
  bool solves(int first_row) {
    for (int column = 0; column < kColumns; ++column) {
      if (((first_row >> column) & 1) != 0) {
        press(0, column);
      }
    }
    for (int row = 1; row < kRows; ++row) {
      for (int column = 0; column < kColumns; ++column) {
        if (wrong[row - 1][column] != 0) {
          press(row, column);
        }
      }
    }
    return wrong.back() == std::array<int, kColumns>{};
  }
};

}  // namespace textbook
