#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "harness/measure.hpp"
#include "lightsout/board.hpp"

namespace lightsout::bench {

inline constexpr std::uint64_t kMebibyte = std::uint64_t{1} << 20;

/// What a row must reach. A row with no target is only reported.
struct Target {
  /// At least this many times as fast as the baseline.
  std::optional<double> faster;
  /// At most this many times the baseline's time.
  std::optional<double> within;
  std::optional<double> seconds;
  std::optional<std::uint64_t> peak_bytes;
};

struct Row {
  std::string work;
  Cost product;
  /// Empty for a row with no baseline.
  std::string baseline_name;
  Cost baseline;
  Target target;
};

/// One run of the benchmarks: its mode, its scratch files and its table.
class Bench {
 public:
  /// Prints the table's head.
  explicit Bench(bool quick);
  Bench(const Bench&) = delete;
  Bench& operator=(const Bench&) = delete;
  ~Bench();

  /// Chooses by the mode.
  template <typename Size>
  [[nodiscard]] Size size(Size full, Size quick) const {
    return quick_ ? quick : full;
  }

  /// A path in a temporary folder, which goes away with this object.
  [[nodiscard]] std::string file(std::string_view name) const { return folder_ / name; }

  /// Prints the row at once, since the next may take minutes.
  void report(const Row& row);
  void print_summary() const;

 private:
  bool quick_;
  std::filesystem::path folder_;
  int met_ = 0;
  int missed_ = 0;
};

/// Such as "1,000,000", and "10,000 x 3".
[[nodiscard]] std::string grouped(std::uint64_t number);
[[nodiscard]] std::string grouped(Shape shape);

}  // namespace lightsout::bench
