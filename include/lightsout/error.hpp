#pragma once

#include <stdexcept>
#include <string>

namespace lightsout {

/// The one exception that the library throws for bad input or work past a limit.
/// `what()` reads "place: cause", or just the cause when there is no place.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause);
  Error(std::string place, std::string cause);

  /// Where the fault is, such as "board.txt, line 3, column 2". May be empty.
  [[nodiscard]] const std::string& place() const noexcept { return place_; }
  /// What is wrong, and how to cure it where that is known.
  [[nodiscard]] const std::string& cause() const noexcept { return cause_; }

 private:
  std::string place_;
  std::string cause_;
};

}  // namespace lightsout
