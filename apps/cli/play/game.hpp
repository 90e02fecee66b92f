#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "lightsout/board.hpp"
#include "lightsout/puzzle.hpp"

namespace lightsout::cli {

struct Move {
  std::uint64_t button = 0;
  bool is_backward = false;

  bool operator==(const Move&) const = default;
};

/// One puzzle, and the moves made on it.
class Game {
 public:
  explicit Game(Puzzle puzzle) : puzzle_(std::move(puzzle)), board_(puzzle_.board) {}

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const Rules& rules() const { return puzzle_.rules; }
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  [[nodiscard]] bool is_won() const;
  /// Whether the button is not locked, and turns that way.
  [[nodiscard]] bool allows(Move move) const;
  /// What a move adds to each light.
  [[nodiscard]] Board change_of(Move move) const;

  /// Does nothing for a move that is not allowed.
  void play(Move move);
  /// Does nothing at the start.
  void undo();
  void restart();

 private:
  [[nodiscard]] Board after(Move move, Board board) const;

  Puzzle puzzle_;
  Board board_;
  std::vector<Move> moves_;
};

}  // namespace lightsout::cli
