#pragma once

#include <optional>
#include <string>

#include "cli/io/console.hpp"
#include "lightsout/answer.hpp"
#include "lightsout/puzzle.hpp"

namespace lightsout::cli {

/// The presses in words, counted from 1, or nothing if they would flood the screen.
[[nodiscard]] std::optional<std::string> list_presses(const Puzzle& puzzle, const Board& presses,
                                                      const Screen& screen);

/// Breaks a text at spaces to fit the screen. Lines after the first start with `indent` spaces.
[[nodiscard]] std::string wrap(const std::string& text, const Screen& screen,
                               std::size_t indent = 0);

}  // namespace lightsout::cli
