#pragma once

#include <cstdint>

namespace lightsout::cli {

/// In rising rank: over many puzzles, the greatest is the command's outcome.
enum class Outcome : std::uint8_t { done, no, stopped, failed };

[[nodiscard]] constexpr int exit_code(Outcome outcome) {
  switch (outcome) {
    case Outcome::done:
      return 0;
    case Outcome::no:
      return 1;
    case Outcome::stopped:
      return 3;
    case Outcome::failed:
      break;
  }
  return 2;
}

}  // namespace lightsout::cli
