#pragma once

#include "cli/exit_code.hpp"
#include "cli/io/console.hpp"
#include "lightsout/solver.hpp"

namespace lightsout::cli {

/// Runs the command that the arguments name. Throws `Error` for bad usage.
[[nodiscard]] Outcome run_command_line(int count, const char* const* arguments,
                                       SearchHelpers* helpers, Console& console);

}  // namespace lightsout::cli
