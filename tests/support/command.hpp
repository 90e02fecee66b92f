#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lightsout::test {

struct CommandResult {
  /// 128 + the signal's number if one ended the process.
  int exit_code = 0;
  std::string out;
  std::string err;
};

/// The path of the built `lightsout` command.
std::string binary_path();

/// Runs `lightsout` with these arguments and this standard input.
CommandResult run_lightsout(const std::vector<std::string>& arguments, std::string_view input = "");

/// Runs a bash script, in which "$LIGHTSOUT" is the built command.
CommandResult run_script(std::string_view script, std::string_view input = "");

}  // namespace lightsout::test
