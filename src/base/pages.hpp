#pragma once

#include <cstddef>

namespace lightsout {

/// Zeroed memory. Large blocks ask for huge pages, since first touch of small ones costs several
/// times a copy. Throws `std::bad_alloc`.
[[nodiscard]] void* allocate_zeroed(std::size_t bytes);
/// `bytes` is what `allocate_zeroed` was given.
void release(void* memory, std::size_t bytes) noexcept;

}  // namespace lightsout
