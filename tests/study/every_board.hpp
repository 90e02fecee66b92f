#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "lightsout/check.hpp"
#include "lightsout/puzzle.hpp"
#include "support/boards.hpp"

namespace lightsout::test {

struct BestSolutions {
  Board board;
  std::uint64_t count = 0;
  std::uint64_t ties = 0;
};

/// Counts on through the cells that `may_change` picks. False once they are all back at 0.
template <typename Pick>
bool next_setting(Board& board, const Pick& may_change) {
  for (std::uint64_t cell = 0; cell < board.cells(); ++cell) {
    if (may_change(cell)) {
      board.set(cell, (board.at(cell) + 1) % board.states());
      if (board.at(cell) != 0) {
        return true;
      }
    }
  }
  return false;
}

/// The board from which the change leads to the goal, with these free lights.
inline Board board_before(const Rules& rules, const Goal& goal, const Board& change, Board board) {
  for (std::uint64_t cell = 0; cell < board.cells(); ++cell) {
    if (rules.is_fixed(cell)) {
      const int end = goal.board.empty() ? goal.state : goal.board.at(cell);
      board.set(cell, (end + board.states() - change.at(cell)) % board.states());
    }
  }
  return board;
}

/// Whether `every_board` is quick.
inline bool has_few_boards(const Rules& rules) {
  double sets = rules.spec().same ? rules.states() : 1;
  for (std::uint64_t cell = 0; cell < rules.shape().cells(); ++cell) {
    sets *= rules.is_fixed(cell) || rules.is_hole(cell) ? 1 : rules.states();
  }
  for (std::uint64_t button = 0; button < rules.press_shape().cells(); ++button) {
    sets *= rules.can_press(button) ? rules.states() : 1;
  }
  return sets <= 1300;
}

inline std::uint64_t plain_count(const Rules& rules, const Board& presses) {
  std::uint64_t count = 0;
  for (std::uint64_t button = 0; button < presses.cells(); ++button) {
    const int times = presses.at(button);
    count += rules.spec().reversible ? std::min(times, rules.states() - times) : times;
  }
  return count;
}

/// Every solvable board by its text, from trying every press set backwards from every end.
inline std::map<std::string, BestSolutions> every_board(const Rules& rules, Goal goal = {}) {
  const int states = rules.states();
  std::map<std::string, BestSolutions> boards;
  Board presses(rules.press_shape(), states);
  do {
    const std::uint64_t count = plain_count(rules, presses);
    const Board change = apply_presses(rules, Board(rules.shape(), states), presses);
    std::map<std::string, Board> solved;
    for (int end = 0; end < (rules.spec().same ? states : 1); ++end) {
      goal = rules.spec().same ? Goal{end} : goal;
      Board lights(rules.shape(), states);
      do {
        const Board board = board_before(rules, goal, change, lights);
        solved[text_of(board)] = board;
      } while (next_setting(
          lights, [&](std::uint64_t at) { return !rules.is_fixed(at) && !rules.is_hole(at); }));
    }
    for (const auto& [text, board] : solved) {
      BestSolutions& best = boards[text];
      if (best.ties == 0 || count < best.count) {
        best = {board, count, 0};
      }
      best.ties += count == best.count ? 1 : 0;
    }
  } while (next_setting(presses, [&](std::uint64_t button) { return rules.can_press(button); }));
  return boards;
}

}  // namespace lightsout::test
