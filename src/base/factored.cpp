#include "lightsout/factored.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <limits>
#include <utility>

#include "lightsout/error.hpp"
#include "lightsout/limits.hpp"

namespace lightsout {

void Factored::multiply(std::uint64_t base, std::uint64_t exponent) {
  if (base == 0) {
    throw Error("0 has no prime factors");
  }
  for (int prime = 2; base > 1 && exponent > 0; ++prime) {
    if (prime > kMaxStates) {
      throw Error("a count has a prime factor that no number of states has");
    }
    for (; base % prime == 0; base /= prime) {
      multiply_prime(prime, exponent);
    }
  }
}

void Factored::multiply_prime(int prime, std::uint64_t exponent) {
  for (PrimePower& factor : std::span(factors_).first(size_)) {
    if (factor.prime == prime) {
      factor.exponent += exponent;
      return;
    }
  }
  if (size_ == factors_.size()) {
    throw Error("a count has more prime factors than any number of states has");
  }
  std::size_t place = size_++;
  for (; place > 0 && factors_[place - 1].prime > prime; --place) {
    factors_[place] = factors_[place - 1];
  }
  factors_[place] = {prime, exponent};
}

double Factored::log2() const {
  double bits = 0;
  for (const PrimePower& factor : factors()) {
    bits += static_cast<double>(factor.exponent) * std::log2(factor.prime);
  }
  return bits;
}

std::optional<std::uint64_t> Factored::value() const {
  std::uint64_t product = 1;
  for (const PrimePower& factor : factors()) {
    const std::uint64_t largest = std::numeric_limits<std::uint64_t>::max() / factor.prime;
    for (std::uint64_t i = 0; i < factor.exponent; ++i) {
      if (product > largest) {
        return std::nullopt;
      }
      product *= factor.prime;
    }
  }
  return product;
}

std::optional<std::string> Factored::decimal(std::size_t max_digits) const {
  std::string digits;
  if (const auto small = value()) {
    digits = std::to_string(*small);
  } else if (log2() * std::log10(2) > static_cast<double>(max_digits) + 1) {
    return std::nullopt;
  } else {
    using boost::multiprecision::cpp_int;
    cpp_int product = 1;
    for (const PrimePower& factor : factors()) {
      product *= pow(cpp_int(factor.prime), static_cast<unsigned>(factor.exponent));
    }
    digits = product.str();
  }
  return digits.size() <= max_digits ? std::optional(std::move(digits)) : std::nullopt;
}

}  // namespace lightsout
