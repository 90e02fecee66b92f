// Tries all 65,536 sets of presses and keeps the smallest that opens every handle.

#include <array>
#include <cstdio>

namespace {

using Grid = std::array<std::array<int, 4>, 4>;

bool read_grid(Grid& closed) {
  for (auto& row : closed) {
    std::array<char, 8> line{};
    if (std::scanf("%7s", line.data()) != 1) {
      return false;
    }
    for (int column = 0; column < 4; ++column) {
      row[column] = line[column] == '+' ? 1 : 0;
    }
  }
  return true;
}

// Returns the number of presses.
int press_all(Grid& closed, int presses) {
  int count = 0;
  for (int cell = 0; cell < 16; ++cell) {
    if (((presses >> cell) & 1) != 0) {
      for (int i = 0; i < 4; ++i) {
        closed[cell / 4][i] ^= 1;
        closed[i][cell % 4] ^= 1;
      }
      closed[cell / 4][cell % 4] ^= 1;
      ++count;
    }
  }
  return count;
}

}  // namespace

int main() {
  for (Grid start{}; read_grid(start);) {
    int fewest = 17;
    int best = 0;
    for (int presses = 0; presses < 1 << 16; ++presses) {
      Grid closed = start;
      const int count = press_all(closed, presses);
      if (count < fewest && closed == Grid{}) {
        fewest = count;
        best = presses;
      }
    }
    std::printf("%d\n", fewest);
    for (int cell = 0; cell < 16; ++cell) {
      if (((best >> cell) & 1) != 0) {
        std::printf("%d %d\n", cell / 4 + 1, cell % 4 + 1);
      }
    }
  }
}
