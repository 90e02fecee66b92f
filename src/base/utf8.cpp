#include "base/utf8.hpp"

#include <array>
#include <bit>

namespace lightsout {

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) {
    return {lead, 1};
  }
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes < 2 || bytes > 4 || bytes > text.size()) {
    return {};
  }
  char32_t code = lead & (0x7fU >> bytes);
  for (std::size_t i = 1; i < bytes; ++i) {
    if ((text[i] & 0xc0) != 0x80) {
      return {};
    }
    code = (code << 6) | (text[i] & 0x3f);
  }
  constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
  const bool is_valid = code >= kLeast[bytes] && code <= 0x10ffff && (code >> 11) != 0x1b;
  return is_valid ? Character{code, bytes} : Character{};
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int tail = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
  text += static_cast<char>((0xff80U >> tail) | (code >> (6 * tail)));
  for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6) {
    text += static_cast<char>(0x80 | ((code >> shift) & 0x3f));
  }
}

bool is_control(char32_t code) {
  const auto is_within = [code](char32_t first, char32_t last) {
    return code >= first && code <= last;
  };
  return code < ' ' || is_within(0x7f, 0x9f) || is_within(0x2028, 0x202e) ||
         is_within(0x2066, 0x2069);
}

}  // namespace lightsout
