#include "algebra/carryless.hpp"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "algebra/carryless.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lightsout::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

// Highway has no carry-less product for this target.
void multiply_words(const Word* left, std::size_t left_size, const Word* right,
                    std::size_t right_size, Word* product) {
  std::fill_n(product, left_size + right_size, 0);
  for (std::size_t i = 0; i < left_size; ++i) {
    for (Word bits = left[i]; bits != 0; bits &= bits - 1) {
      const int shift = std::countr_zero(bits);
      for (std::size_t j = 0; j < right_size; ++j) {
        product[i + j] ^= right[j] << shift;
        product[i + j + 1] ^= (right[j] >> 1) >> (63 - shift);
      }
    }
  }
}

#else

namespace hn = hwy::HWY_NAMESPACE;

// Works on pairs of words, and sums a whole diagonal of the product in registers before it stores.
void multiply_words(const Word* left, std::size_t left_size, const Word* right,
                    std::size_t right_size, Word* product) {
  const hn::Full128<Word> tag;
  auto carry = hn::Zero(tag);
  const std::size_t end = left_size + right_size - 2;
  for (std::size_t diagonal = 0; diagonal < end; diagonal += 2) {
    auto low = carry;
    auto middle = hn::Zero(tag);
    auto high = hn::Zero(tag);
    const std::size_t last = std::min(diagonal, left_size - 2);
    for (std::size_t i = diagonal - std::min(diagonal, right_size - 2); i <= last; i += 2) {
      const auto a = hn::LoadU(tag, left + i);
      const auto b = hn::LoadU(tag, right + diagonal - i);
      const auto swapped = hn::Shuffle01(b);
      low = hn::Xor(low, hn::CLMulLower(a, b));
      high = hn::Xor(high, hn::CLMulUpper(a, b));
      middle = hn::Xor(middle, hn::Xor(hn::CLMulLower(a, swapped), hn::CLMulUpper(a, swapped)));
    }
    hn::StoreU(hn::Xor(low, hn::ShiftLeftLanes<1>(tag, middle)), tag, product + diagonal);
    carry = hn::Xor(high, hn::ShiftRightLanes<1>(tag, middle));
  }
  hn::StoreU(carry, tag, product + end);
}

#endif

}  // namespace
}  // namespace lightsout::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lightsout {

HWY_EXPORT(multiply_words);

void multiply_carryless(std::span<const Word> left, std::span<const Word> right,
                        std::span<Word> product) {
  HWY_DYNAMIC_DISPATCH(multiply_words)
  (left.data(), left.size(), right.data(), right.size(), product.data());
}

}  // namespace lightsout
#endif
