#pragma once

#include <string>
#include <string_view>

#include "cli/io/console.hpp"

namespace lightsout::cli {

// Only the terminal's own palette, so that light and dark themes both work.
inline constexpr std::string_view kBold = "1";
inline constexpr std::string_view kFaint = "2";
inline constexpr std::string_view kLit = "1;33";
inline constexpr std::string_view kPress = "1;36";
inline constexpr std::string_view kWitness = "1;31";

/// The text in a style, where the screen has colour.
[[nodiscard]] inline std::string paint(const Screen& screen, std::string_view style,
                                       const std::string& text) {
  return screen.has_colour && !text.empty() ? "\x1b[" + std::string(style) + "m" + text + "\x1b[0m"
                                            : text;
}

[[nodiscard]] inline std::string glyph(const Screen& screen, const char* unicode,
                                       const char* ascii) {
  return screen.has_unicode ? unicode : ascii;
}

}  // namespace lightsout::cli
