#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "lightsout/answer.hpp"
#include "lightsout/puzzle.hpp"
#include "lightsout/rules.hpp"

// The sentences of the text output.

namespace lightsout::cli {

/// In digits, or as "2^64" where those would be many.
[[nodiscard]] std::string describe_count(const Factored& count);
/// "1 press", "7 presses".
[[nodiscard]] std::string count_presses(std::uint64_t count);
/// In the largest unit that suits: "40 seconds", "3 hours".
[[nodiscard]] std::string describe_duration(double seconds);

/// What an answer comes to, in one line.
[[nodiscard]] std::string summarize(const Puzzle& puzzle, const Answer& answer,
                                    std::optional<std::uint64_t> max_presses);
/// Why the witness rules out a solution. `marked` says how its lights are shown: "marked 1".
[[nodiscard]] std::string explain_witness(const Rules& rules, const std::string& marked);

/// How often to press a button the cheapest way: negative for backwards.
[[nodiscard]] int signed_presses(const Rules& rules, int times);

}  // namespace lightsout::cli
