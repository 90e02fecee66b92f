#pragma once

#include <string>
#include <string_view>
#include <vector>

// What `--help` says, as data. The man page and the completions are made from it, so that they
// cannot fall behind.

namespace lightsout::cli {

struct OptionUsage {
  /// Such as "-o" and "--output", or "PUZZLE" for an argument.
  std::vector<std::string> names;
  /// What the value is called, or empty for a switch or an argument.
  std::string value;
  std::string help;

  [[nodiscard]] bool is_argument() const { return !names[0].starts_with('-'); }
  bool operator==(const OptionUsage&) const = default;
};

struct CommandUsage {
  std::string name;
  std::string summary;
  std::vector<OptionUsage> options;
  /// Notes and examples, laid out for a terminal.
  std::string footer;
};

/// In roff, for section 1.
[[nodiscard]] std::string man_page(const std::vector<CommandUsage>& commands);

/// A script for `bash`, `zsh` or `fish`. Throws `Error` for any other shell.
[[nodiscard]] std::string completions(std::string_view shell,
                                      const std::vector<CommandUsage>& commands);

}  // namespace lightsout::cli
