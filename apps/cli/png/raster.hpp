#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "formats/picture/scene.hpp"

namespace lightsout::cli {

/// Red, green and blue.
[[nodiscard]] constexpr std::array<std::uint8_t, 3> channels_of(Colour colour) {
  return {static_cast<std::uint8_t>(colour >> 16U), static_cast<std::uint8_t>(colour >> 8U),
          static_cast<std::uint8_t>(colour)};
}

/// Turns a scene's figures into pixels with smooth edges.
class Raster {
 public:
  /// The scene must outlive this.
  explicit Raster(const Scene& scene) : scene_(scene) {}

  /// Fills three bytes per pixel. Rows must come in order, from 0.
  void draw_row(std::uint64_t row, std::span<std::uint8_t> pixels);

 private:
  /// A figure that is ready to be drawn. A caption has become the strokes of its letters.
  struct Piece {
    std::variant<Box, Hexagon, std::vector<Line>> form;
    Colour colour = 0;
    double pen = 0;
    Point least;
    Point most;
  };

  /// Keeps just the figures that reach into the rows from `top` to `bottom`.
  void select(double top, double bottom);

  const Scene& scene_;
  std::vector<Piece> pieces_;
};

}  // namespace lightsout::cli
