#pragma once

#include <iosfwd>
#include <span>

#include "lightsout/board.hpp"
#include "lightsout/puzzle.hpp"
#include "lightsout/write.hpp"

namespace lightsout::cli {

[[nodiscard]] constexpr bool is_picture(Format format) {
  return format == Format::png || format == Format::svg;
}

/// Draws a panel for each set of presses, or with none the board alone. An empty board has all
/// lights off.
void write_picture(std::ostream& output, Format format, const Puzzle& puzzle,
                   std::span<const Board> press_sets);

}  // namespace lightsout::cli
