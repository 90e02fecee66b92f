#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "lightsout/board.hpp"
#include "lightsout/presets.hpp"
#include "lightsout/puzzle.hpp"

// Presets whose lights do not lie in a plain grid, as text.

namespace lightsout::cli {

/// The puzzle's preset if that has its own places for the lights, and otherwise null.
[[nodiscard]] const Preset* shaped_preset(const Puzzle& puzzle);

/// Lays the lights out as the preset draws them. `draw_light` gives `width` columns for a cell.
[[nodiscard]] std::string draw_preset(const Preset& preset, std::size_t width,
                                      const std::function<std::string(std::uint64_t)>& draw_light);

/// A line for each face, such as "top:    010 111 010", which reads back as a board.
[[nodiscard]] std::string faces_text(const Preset& preset, const Board& digits);

}  // namespace lightsout::cli
