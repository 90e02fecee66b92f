#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lightsout::cli {

/// `lit` to `lit_3` are the colours of the states above 0, in turn.
enum class Ink : std::uint8_t { plain, bold, faint, cursor, hint, unlit, lit, lit_2, lit_3 };

/// A place on the screen, from 0, or the screen's size.
struct Spot {
  int row = 0;
  int column = 0;
};

struct Stroke {
  Spot start;
  std::string text;
  Ink ink = Ink::plain;
};

/// Where a light or a button lies, with the column on either side that holds the cursor.
struct Area {
  std::uint64_t index = 0;
  Spot start;
  Spot size;
};

/// All that a screen shows.
struct Frame {
  std::vector<Stroke> strokes;
  /// Empty while no board is shown.
  std::vector<Area> buttons;

  [[nodiscard]] std::optional<std::uint64_t> button_at(Spot spot) const;
  /// The nearest button in a direction, such as {-1, 0} for up. At an edge, `from` itself.
  [[nodiscard]] std::uint64_t neighbour(std::uint64_t from, Spot direction) const;
};

}  // namespace lightsout::cli
