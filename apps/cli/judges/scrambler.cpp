#include "cli/judges/scrambler.hpp"

#include <utility>

#include "lightsout/check.hpp"

namespace lightsout::cli {

Scrambler::Scrambler(const Rules& rules, Random& random)
    : random_(random), cells_(rules.shape().cells()), effects_(rules.press_shape().cells()) {
  for (std::size_t button = 0; button < effects_.size(); ++button) {
    Board presses(rules.press_shape());
    presses.set(button, 1);
    const Board lights = apply_presses(rules, Board(rules.shape()), presses);
    for (std::uint64_t cell = 0; cell < cells_; ++cell) {
      effects_[button] |= static_cast<std::uint64_t>(lights.at(cell)) << cell;
    }
  }
}

std::uint64_t Scrambler::pressed(std::uint64_t fewest, std::uint64_t most) {
  const std::uint64_t count = fewest + random_.below(most - fewest + 1);
  std::uint64_t board = 0;
  for (std::size_t i = 0; i < count; ++i) {
    std::swap(effects_[i], effects_[i + random_.below(effects_.size() - i)]);
    board ^= effects_[i];
  }
  return board;
}

std::uint64_t Scrambler::uniform() { return random_.next() >> (64 - cells_); }

}  // namespace lightsout::cli
