// Tries first rows until one works.

#include <cstdio>

#include "textbook.hpp"

int main() {
  using Chase = textbook::Chase<5, 6>;
  int cases = 0;
  if (std::scanf("%d", &cases) != 1) {
    return 1;
  }
  for (int number = 1; number <= cases; ++number) {
    Chase::Grid lights{};
    for (auto& row : lights) {
      for (int& light : row) {
        if (std::scanf("%d", &light) != 1) {
          return 1;
        }
      }
    }
    std::printf("PUZZLE #%d\n", number);
    for (int first_row = 0; first_row < 64; ++first_row) {
      Chase chase{lights};
      if (chase.solves(first_row)) {
        for (const auto& row : chase.presses) {
          std::printf("%d %d %d %d %d %d\n", row[0], row[1], row[2], row[3], row[4], row[5]);
        }
        break;
      }
    }
  }
}
