#include "base/random.hpp"

#include <bit>
#include <random>

#include "lightsout/error.hpp"

namespace lightsout {

std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(0, kHighestSeed)(device);
}

Random::Random(std::uint64_t seed) {
  for (std::uint64_t& word : state_) {
    seed += 0x9e3779b97f4a7c15;
    word = (seed ^ (seed >> 30)) * 0xbf58476d1ce4e5b9;
    word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
    word ^= word >> 31;
  }
}

std::uint64_t Random::next() {
  const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
  const std::uint64_t shifted = state_[1] << 17;
  state_[2] ^= state_[0];
  state_[3] ^= state_[1];
  state_[1] ^= state_[2];
  state_[0] ^= state_[3];
  state_[2] ^= shifted;
  state_[3] = std::rotl(state_[3], 45);
  return result;
}

std::uint64_t Random::below(std::uint64_t bound) {
  if (bound == 0) {
    throw Error("no number is below 0");
  }
  // Drawing just enough bits, and again when they are too high, leaves no bias.
  const std::uint64_t mask = ~std::uint64_t{0} >> std::countl_zero((bound - 1) | 1U);
  std::uint64_t value = next() & mask;
  while (value >= bound) {
    value = next() & mask;
  }
  return value;
}

}  // namespace lightsout
