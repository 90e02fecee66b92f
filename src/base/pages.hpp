#pragma once

#include <cstddef>
#include <memory>
#include <new>

namespace lightsout {

/// Zeroed memory. Large blocks ask for huge pages, since first touch of small ones costs several
/// times a copy. Throws `std::bad_alloc`.
[[nodiscard]] void* allocate_zeroed(std::size_t bytes);
/// `bytes` is what `allocate_zeroed` was given.
void release(void* memory, std::size_t bytes) noexcept;

/// Enough for the widest SIMD vector that a kernel loads.
inline constexpr std::align_val_t kVectorAlignment{64};

struct AlignedDelete {
  void operator()(void* memory) const noexcept { ::operator delete(memory, kVectorAlignment); }
};
template <typename Lane>
using AlignedArray = std::unique_ptr<Lane[], AlignedDelete>;  // NOLINT(modernize-avoid-c-arrays)

/// Not zeroed. Highway's own allocator would need its library, which the browser build lacks.
template <typename Lane>
[[nodiscard]] AlignedArray<Lane> allocate_aligned(std::size_t count) {
  // Some allocators take only multiples of the alignment.
  const std::size_t bytes = (count * sizeof(Lane) / 64 + 1) * 64;
  return AlignedArray<Lane>(static_cast<Lane*>(::operator new(bytes, kVectorAlignment)));
}

}  // namespace lightsout
