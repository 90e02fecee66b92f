#pragma once

#include <functional>

namespace lightsout::test {

/// Runs the body once with each SIMD target that this machine has forced in turn.
void for_each_simd_target(const std::function<void()>& body);

}  // namespace lightsout::test
