#pragma once

#include <cstdint>
#include <functional>

namespace lightsout {

/// Runs `work(unit, worker)` for units 0 to `units` - 1, handed out in rising order to at most
/// `threads` workers, numbered from 0. The caller's thread is worker 0. No further unit starts once
/// one returns false or throws; the first exception is rethrown here.
void for_each_unit(std::uint64_t units, unsigned threads,
                   const std::function<bool(std::uint64_t unit, unsigned worker)>& work);

}  // namespace lightsout
