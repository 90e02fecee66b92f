#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cstddef>

namespace lightsout {
namespace {

constexpr std::size_t kLongestQuote = 40;

/// The bytes of the printable UTF-8 character that starts the text, or 0 if none does.
std::size_t printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) {
    return lead >= 0x20 && lead != 0x7f ? 1 : 0;
  }
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) {
    return 0;
  }
  char32_t code = lead & (0x7fU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80) {
      return 0;
    }
    code = (code << 6) | (byte & 0x3f);
  }
  // Below these a character has a shorter form, or is a control.
  const char32_t least = length == 2 ? 0xa0 : char32_t{1} << (5 * length - 4);
  const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
  return code >= least && code <= 0x10ffff && !is_surrogate ? length : 0;
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') {
      letter = static_cast<char>(letter - 'A' + 'a');
    }
  }
  return lower;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\n\r\f\v";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::string quoted_text(std::string_view text) {
  std::string quote = "'";
  for (std::size_t shown = 0; shown < kLongestQuote && !text.empty(); ++shown) {
    const std::size_t length = printable_length(text);
    if (length == 0) {
      quote += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
    }
    quote += text.substr(0, length);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return quote + (text.empty() ? "'" : "...'");
}

}  // namespace lightsout
