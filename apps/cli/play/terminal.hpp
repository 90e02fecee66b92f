#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "cli/play/frame.hpp"

namespace lightsout::cli {

struct Event {
  enum class Kind : std::uint8_t { key, arrow, click, right_click, resize };

  Kind kind = Kind::key;
  /// Enter comes as a space, and Backspace as `u`.
  int key = 0;
  /// The place of a click, or the direction of an arrow.
  Spot spot;
};

/// Throws `Error` unless standard output is a terminal on which the game can be drawn.
void require_terminal();

/// Holds the terminal in full-screen mode, and restores it at its own end. Signals that would end
/// the process are held back until then. Only one may exist at a time.
class Terminal {
 public:
  /// Reads keys from the controlling terminal where standard input is something else.
  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal(Terminal&&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  Terminal& operator=(Terminal&&) = delete;
  ~Terminal();

  [[nodiscard]] Spot size() const;
  [[nodiscard]] bool has_unicode() const;
  /// The signal that asks the game to end, or 0. A terminal that has gone counts as SIGHUP.
  [[nodiscard]] int ending_signal() const;

  void show(const Frame& frame);
  /// Empty if nothing happens in this time.
  [[nodiscard]] std::vector<Event> wait(int milliseconds);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace lightsout::cli
