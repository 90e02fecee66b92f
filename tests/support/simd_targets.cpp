#include "support/simd_targets.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <cstdint>

namespace lightsout::test {
namespace {

/// 0 gives the choice back to the machine.
void force_target(std::int64_t target) {
  hwy::SetSupportedTargetsForTest(target);
  hwy::GetChosenTarget().Update(hwy::SupportedTargets());
}

}  // namespace

void for_each_simd_target(const std::function<void()>& body) {
  force_target(0);
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    force_target(target);
    body();
  }
  force_target(0);
}

}  // namespace lightsout::test
