#pragma once

#include <optional>
#include <string>

#include "cli/io/descriptor.hpp"
#include "cli/io/output_file.hpp"
#include "lightsout/checkpoint.hpp"

namespace lightsout::cli {

/// The target of `--checkpoint`. Each save replaces the file in one step, so a process that is
/// killed at any moment leaves the last whole one.
class CheckpointFile {
 public:
  /// Throws for a path that cannot be read or written. It changes no file.
  explicit CheckpointFile(const std::string& name);

  /// What the file holds, and a way to save that is valid while this object lives.
  [[nodiscard]] Checkpoint open();

  /// Why the last save failed. A failure does not end the search, whose answer is still good.
  [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }

 private:
  OutputFile file_;
  std::optional<std::string> failure_;
};

}  // namespace lightsout::cli
