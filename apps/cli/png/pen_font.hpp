#pragma once

#include <vector>

#include "formats/picture/scene.hpp"

// Capitals, digits and a few signs as strokes of a pen, so that a picture needs no font file.

namespace lightsout::cli {

struct Letter {
  std::vector<Line> strokes;
  Box extent;
};

/// A character that the font lacks becomes a small box.
[[nodiscard]] std::vector<Letter> letters_of(const Caption& caption);

}  // namespace lightsout::cli
