#include "lightsout/error.hpp"

#include <utility>

namespace lightsout {

Error::Error(const std::string& cause) : std::runtime_error(cause), cause_(cause) {}

Error::Error(std::string place, std::string cause)
    : std::runtime_error(place.empty() ? cause : place + ": " + cause),
      place_(std::move(place)),
      cause_(std::move(cause)) {}

}  // namespace lightsout
