#pragma once

#include <string>

#include "support/command.hpp"
#include "support/files.hpp"

namespace lightsout::test {

/// Runs a script in an empty folder. In it, `lightsout` is the built command, and `solve` prints
/// only the exit code of `lightsout solve`.
inline CommandResult in_new_folder(const std::string& script) {
  const ScratchFolder folder;
  return run_script("cd " + folder.path().string() + R"(
    lightsout() { "$LIGHTSOUT" "$@"; }
    solve() { "$LIGHTSOUT" solve "$@" > /dev/null; echo $?; }
    )" + script);
}

}  // namespace lightsout::test
