#include "puzzle/quiet_patterns.hpp"

namespace lightsout {

Factored QuietPatterns::solutions() const {
  Factored count;
  for (std::uint64_t index = 0; index < size(); ++index) {
    count.multiply(order(index));
  }
  return count;
}

}  // namespace lightsout
