#pragma once

#include <cstddef>
#include <cstdint>

#include "baselines/symbolic_chase.hpp"

namespace lightsout::bench {

/// The fewest presses among the solutions that the first `dimensions` quiet patterns lead to, by
/// visiting each in Gray code order. Every further dimension would double the time.
[[nodiscard]] std::uint64_t gray_code_fewest(const Solutions& solutions, std::size_t dimensions);

}  // namespace lightsout::bench
