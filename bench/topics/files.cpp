#include <array>
#include <filesystem>
#include <fstream>

#include "harness/boards.hpp"
#include "lightsout/read.hpp"
#include "puzzle/board_storage.hpp"
#include "topics/topics.hpp"

namespace lightsout::bench {
namespace {

// Not the product's writer: a fault shared with its reader would then pass the check.
void write_pbm(const std::string& path, const Board& board) {
  std::array<char, 256> mirrored{};
  for (unsigned byte = 1; byte < mirrored.size(); ++byte) {
    mirrored[byte] =
        static_cast<char>((static_cast<unsigned char>(mirrored[byte / 2]) >> 1) | (byte << 7));
  }
  std::ofstream file(path, std::ios::binary);
  file << "P4\n" << board.columns() << ' ' << board.rows() << '\n';
  std::string bytes((board.columns() + 7) / 8, '\0');
  for (std::uint64_t row = 0; row < board.rows(); ++row) {
    const auto words = row_words(board, row);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      bytes[i] = mirrored[(words[i / 8] >> (8 * (i % 8))) & 0xffU];
    }
    file << bytes;
  }
  check(file.flush().good(), "the board's file was written");
}

// Each run makes a new file: freeing the last run's pages is no part of the work.
Cost make_file(const std::string& path, const Command& command) {
  return best_of(5, [&] {
    std::filesystem::remove(path);
    return measure(command);
  });
}

}  // namespace

void files(Bench& bench) {
  const Shape shape = square(bench.size(30'000, 15'000));
  const std::string board = bench.file("board.pbm");
  const std::string result = bench.file("result.pbm");
  write_pbm(board, solvable_board(shape));

  const Cost baseline = make_file(result, {.arguments = {"cp", board, result}});
  const Cost product =
      make_file(result, {.arguments = {lightsout_program(), "solve", "--any", board, "-o", result},
                         .output = bench.file("summary.txt")});
  std::ifstream presses(result, std::ios::binary);
  check(lights_of(read_puzzle(presses).board) == solvable_board(shape),
        "the presses in the file turn the board off");

  const std::uint64_t bytes = std::filesystem::file_size(board);
  bench.report({.work = "solve --any, " + grouped(shape) + ", PBM to PBM",
                .product = product,
                .baseline_name = "cp of the file",
                .baseline = baseline,
                .target = {.within = 5, .peak_bytes = bytes + bytes / 10 + 64 * kMebibyte}});
}

}  // namespace lightsout::bench
