// Tries all 32 first rows and keeps the fewest presses.

#include <algorithm>
#include <array>
#include <cstdio>

#include "textbook.hpp"

int main() {
  using Chase = textbook::Chase<5, 5>;
  int cases = 0;
  if (std::scanf("%d", &cases) != 1) {
    return 1;
  }
  while (cases-- > 0) {
    Chase::Grid wrong{};
    for (auto& row : wrong) {
      std::array<char, 8> line{};
      if (std::scanf("%7s", line.data()) != 1) {
        return 1;
      }
      for (int column = 0; column < 5; ++column) {
        row[column] = '1' - line[column];
      }
    }
    int fewest = 7;
    for (int first_row = 0; first_row < 32; ++first_row) {
      Chase chase{wrong};
      if (chase.solves(first_row)) {
        fewest = std::min(fewest, chase.count);
      }
    }
    std::printf("%d\n", fewest <= 6 ? fewest : -1);
  }
}
