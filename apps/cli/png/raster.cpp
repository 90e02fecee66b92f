// A pixel takes on a figure's colour by how far its centre lies inside the figure's edge.
#include "cli/png/raster.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "cli/png/pen_font.hpp"

namespace lightsout::cli {
namespace {

constexpr std::uint64_t kBandRows = 32;
constexpr double kSine60 = 0.8660254037844386;

double length_of(double x, double y) { return std::sqrt(x * x + y * y); }

// The distance from a point to the edge, negative inside.

double distance_to(const Box& box, Point point) {
  const double x = std::abs(point.x - box.centre.x) - box.width / 2 + box.radius;
  const double y = std::abs(point.y - box.centre.y) - box.height / 2 + box.radius;
  return length_of(std::max(x, 0.0), std::max(y, 0.0)) + std::min(std::max(x, y), 0.0) - box.radius;
}

double distance_to(const Hexagon& hexagon, Point point) {
  const double x = std::abs(point.x - hexagon.centre.x);
  const double y = std::abs(point.y - hexagon.centre.y);
  return std::max(x, x / 2 + y * kSine60) - hexagon.width / 2;
}

double distance_to(const std::vector<Line>& lines, Point point) {
  double least = std::numeric_limits<double>::max();
  for (const auto& [from, to] : lines) {
    const Point way{to.x - from.x, to.y - from.y};
    const Point off{point.x - from.x, point.y - from.y};
    const double along = std::clamp(
        (off.x * way.x + off.y * way.y) / std::max(way.x * way.x + way.y * way.y, 1e-9), 0.0, 1.0);
    least = std::min(least, length_of(off.x - along * way.x, off.y - along * way.y));
  }
  return least;
}

// A box around the form.

Box extent_of(const Box& box) { return box; }

Box extent_of(const Hexagon& hexagon) {
  return {hexagon.centre, hexagon.width, hexagon.width / kSine60};
}

Box extent_of(const Line& line) {
  return {{(line.from.x + line.to.x) / 2, (line.from.y + line.to.y) / 2},
          std::abs(line.to.x - line.from.x),
          std::abs(line.to.y - line.from.y)};
}

Box extent_of(const Caption& caption) {
  return {caption.centre, caption.height * static_cast<double>(caption.text.size()),
          2 * caption.height};
}

}  // namespace

void Raster::select(double top, double bottom) {
  pieces_.clear();
  const auto add = [&](auto form, const Box& extent, Colour colour, double pen) {
    const Point reach{extent.width / 2 + pen + 1, extent.height / 2 + pen + 1};
    pieces_.push_back({std::move(form),
                       colour,
                       pen,
                       {extent.centre.x - reach.x, extent.centre.y - reach.y},
                       {extent.centre.x + reach.x, extent.centre.y + reach.y}});
  };
  for (const Figure& figure : scene_.figures) {
    const Box extent = std::visit([](const auto& form) { return extent_of(form); }, figure.form);
    const double reach = extent.height / 2 + figure.pen + 1;
    if (extent.centre.y + reach < top || extent.centre.y - reach > bottom) {
      continue;
    }
    if (const auto* caption = std::get_if<Caption>(&figure.form)) {
      for (Letter& letter : letters_of(*caption)) {
        add(std::move(letter.strokes), letter.extent, figure.colour,
            std::max(1.0, 0.15 * caption->height));
      }
    } else if (const auto* line = std::get_if<Line>(&figure.form)) {
      add(std::vector{*line}, extent, figure.colour, figure.pen);
    } else if (const auto* hexagon = std::get_if<Hexagon>(&figure.form)) {
      add(*hexagon, extent, figure.colour, figure.pen);
    } else {
      add(extent, extent, figure.colour, figure.pen);
    }
  }
}

void Raster::draw_row(std::uint64_t row, std::span<std::uint8_t> pixels) {
  const double y = static_cast<double>(row) + 0.5;
  if (row % kBandRows == 0) {
    select(y, y + kBandRows);
  }
  const auto background = channels_of(scene_.palette.at(0));
  for (std::size_t byte = 0; byte < pixels.size(); ++byte) {
    pixels[byte] = background[byte % 3];
  }
  for (const Piece& piece : pieces_) {
    if (y < piece.least.y || y > piece.most.y) {
      continue;
    }
    const auto ink = channels_of(piece.colour);
    const auto end = std::min(static_cast<std::uint64_t>(piece.most.x) + 1, scene_.width);
    for (auto x = static_cast<std::uint64_t>(std::max(piece.least.x, 0.0)); x < end; ++x) {
      const Point point{static_cast<double>(x) + 0.5, y};
      const double distance =
          std::visit([&](const auto& form) { return distance_to(form, point); }, piece.form);
      const double outside = piece.pen == 0 ? distance : std::abs(distance) - piece.pen / 2;
      const auto cover = static_cast<int>(256 * std::clamp(0.5 - outside, 0.0, 1.0));
      for (std::size_t channel = 0; channel < ink.size(); ++channel) {
        std::uint8_t& level = pixels[3 * x + channel];
        level = static_cast<std::uint8_t>((level * (256 - cover) + ink[channel] * cover) / 256);
      }
    }
  }
}

}  // namespace lightsout::cli
