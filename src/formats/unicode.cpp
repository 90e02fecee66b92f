#include "formats/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace lightsout {
namespace {

struct Replacement {
  char32_t first;
  char32_t last;
  std::string_view plain;
};

constexpr std::array<Replacement, 21> kReplacements{{
    {0x000b, 0x000c, " "}, {0x001a, 0x001a, ""},   {0x00a0, 0x00a0, " "},  {0x00ad, 0x00ad, ""},
    {0x00d7, 0x00d7, "x"}, {0x2000, 0x200a, " "},  {0x200b, 0x200f, ""},   {0x2010, 0x2015, "-"},
    {0x2018, 0x2019, "'"}, {0x201c, 0x201e, "\""}, {0x2028, 0x2029, "\n"}, {0x202a, 0x202e, ""},
    {0x202f, 0x202f, " "}, {0x2060, 0x2060, ""},   {0x2212, 0x2212, "-"},  {0x2500, 0x2501, "-"},
    {0x2502, 0x2503, "|"}, {0x3000, 0x3000, " "},  {0x3001, 0x3001, ","},  {0xfe00, 0xfe0f, ""},
    {0xfeff, 0xfeff, ""},
}};

void append_plain(std::string& text, char32_t code, std::string_view bytes) {
  if (code >= 0xff01 && code <= 0xff5e) {  // The full-width copy of ASCII.
    text += static_cast<char>(code - 0xff01 + '!');
    return;
  }
  if (code >= 0x250c && code <= 0x254b) {  // The corners and crossings of a drawn table.
    text += '+';
    return;
  }
  for (const Replacement& replacement : kReplacements) {
    if (code >= replacement.first && code <= replacement.last) {
      text += replacement.plain;
      return;
    }
  }
  text += bytes;
}

bool is_plain(char byte) { return (byte >= ' ' && byte <= '~') || byte == '\n' || byte == '\t'; }

}  // namespace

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

std::string with_plain_typography(std::string text) {
  if (std::all_of(text.begin(), text.end(), [](char byte) { return is_plain(byte); })) {
    return text;
  }
  std::string plain;
  plain.reserve(text.size());
  for (std::string_view rest = text; !rest.empty();) {
    const Character character = first_character(rest);
    if (is_plain(rest[0])) {
      plain += rest[0];
    } else if (rest[0] == '\xa0') {  // The no-break space of the Windows code pages.
      plain += ' ';
    } else {
      append_plain(plain, character.code, rest.substr(0, character.bytes));
    }
    rest.remove_prefix(character.bytes);
  }
  return plain;
}

}  // namespace lightsout
