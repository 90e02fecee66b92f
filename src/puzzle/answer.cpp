#include "lightsout/answer.hpp"

namespace lightsout {

std::string_view name_of(Status status) {
  switch (status) {
    case Status::optimal:
      return "optimal";
    case Status::solved:
      return "solved";
    case Status::unsolvable:
      return "unsolvable";
    case Status::too_many:
      return "too_many";
    case Status::unknown:
      break;
  }
  return "unknown";
}

}  // namespace lightsout
