#include "cli/play/game.hpp"

#include "lightsout/check.hpp"

namespace lightsout::cli {

bool Game::is_won() const {
  const Board no_presses(rules().press_shape(), rules().states());
  return check_presses(rules(), board_, puzzle_.goal, no_presses).valid;
}

bool Game::allows(Move move) const {
  return rules().can_press(move.button) && (!move.is_backward || rules().spec().reversible);
}

Board Game::change_of(Move move) const {
  return after(move, Board(rules().shape(), rules().states()));
}

void Game::play(Move move) {
  if (allows(move)) {
    board_ = after(move, board_);
    moves_.push_back(move);
  }
}

void Game::undo() {
  if (!moves_.empty()) {
    board_ = after({moves_.back().button, !moves_.back().is_backward}, board_);
    moves_.pop_back();
  }
}

void Game::restart() {
  board_ = puzzle_.board;
  moves_.clear();
}

Board Game::after(Move move, Board board) const {
  Board presses(rules().press_shape(), rules().states());
  presses.set(move.button, move.is_backward ? rules().states() - 1 : 1);
  return apply_presses(rules(), std::move(board), presses);
}

}  // namespace lightsout::cli
