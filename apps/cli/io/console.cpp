#include "cli/io/console.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "cli/values.hpp"

namespace lightsout::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool locale_is_utf8() {
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    std::string_view locale = environment(name);
    if (!locale.empty()) {
      locale = locale.substr(0, locale.find('@'));
      const std::string_view encoding = locale.substr(locale.find('.') + 1);
      return same_name(encoding, "utf-8") || same_name(encoding, "utf8");
    }
  }
  return false;
}

/// The bytes of the character that starts the text, or 0 for a control or a broken one.
std::size_t harmless_prefix(std::string_view text) {
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(text[index]); };
  const auto length = static_cast<std::size_t>(std::countl_one(byte(0)));
  if (length == 0) {
    return byte(0) < ' ' || byte(0) == 0x7f ? 0 : 1;
  }
  const std::string_view tail = text.substr(1, length - 1);
  const bool is_whole = byte(0) >= 0xc2 && byte(0) <= 0xf4 && tail.size() == length - 1 &&
                        std::all_of(tail.begin(), tail.end(),
                                    [](char follower) { return (follower & 0xc0) == 0x80; });
  return is_whole && (byte(0) != 0xc2 || byte(1) >= 0xa0) ? length : 0;
}

/// A closed standard descriptor would be given to the next file opened, which would then receive
/// our output. Its stand-in faces the wrong way, so that using it still fails.
void reserve_standard_descriptors() {
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(descriptor, F_GETFD) < 0) {
      open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
  }
}

}  // namespace

Screen screen_of(int descriptor) {
  Screen screen;
  if (isatty(descriptor) == 0) {
    return screen;
  }
  screen.is_terminal = true;
  screen.is_smart = environment("TERM") != "dumb";
  screen.has_colour = screen.is_smart && environment("NO_COLOR").empty();
  screen.has_unicode = locale_is_utf8();
  winsize size{};
  if (ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    screen.width = size.ws_col;
  }
  return screen;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const std::size_t length = harmless_prefix(text);
    safe += length == 0 ? fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]))
                        : std::string(text.substr(0, length));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return safe;
}

Console::Console()
    : out_(STDOUT_FILENO, "standard output"),
      err_(STDERR_FILENO, "standard error"),
      screen_(screen_of(STDOUT_FILENO)) {
  reserve_standard_descriptors();
  err_.stream().tie(&out_.stream());
  err_.stream().setf(std::ios::unitbuf);
}

std::ostream& Console::notes() { return err_.stream(); }

void Console::tell(std::string_view message) {
  notes() << "lightsout: " + printable(message) + '\n';
}

}  // namespace lightsout::cli
