#include "cli/play/frame.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace lightsout::cli {

std::optional<std::uint64_t> Frame::button_at(Spot spot) const {
  for (const auto& [button, start, size] : buttons) {
    if (spot.row >= start.row && spot.row < start.row + size.row && spot.column >= start.column &&
        spot.column < start.column + size.column) {
      return button;
    }
  }
  return std::nullopt;
}

std::uint64_t Frame::neighbour(std::uint64_t from, Spot direction) const {
  const auto here = std::find_if(buttons.begin(), buttons.end(),
                                 [from](const Area& area) { return area.index == from; });
  if (here == buttons.end()) {
    return from;
  }
  std::uint64_t nearest = from;
  int least = std::numeric_limits<int>::max();
  for (const Area& area : buttons) {
    // A character is about twice as high as wide.
    const int down = 2 * (area.start.row - here->start.row);
    const int right = area.start.column - here->start.column;
    const int ahead = down * direction.row + right * direction.column;
    const int aside = std::abs(down * direction.column + right * direction.row);
    // Left and right keep to their line where they can.
    const int cost = ahead + aside * (direction.row == 0 ? 8 : 1);
    if (ahead > 0 && cost < least) {
      least = cost;
      nearest = area.index;
    }
  }
  return nearest;
}

}  // namespace lightsout::cli
