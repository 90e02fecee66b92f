#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lightsout::test {

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view content);

/// A path below the project's root.
std::filesystem::path source_path(std::string_view relative);

/// A path below LIGHTSOUT_REFERENCE_DATA, the folder of other people's data. Without it a test
/// skips itself: `if (!path) GTEST_SKIP() << kNoReferenceData;`
std::optional<std::filesystem::path> reference_path(std::string_view relative);
inline constexpr std::string_view kNoReferenceData = "LIGHTSOUT_REFERENCE_DATA is not set";

/// The words of each line of a table, without its `#` comments.
std::vector<std::vector<std::string>> read_table(const std::filesystem::path& path);

/// A new folder that goes away with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder(ScratchFolder&&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ScratchFolder& operator=(ScratchFolder&&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Writes a file in the folder and returns its path.
  [[nodiscard]] std::string file(std::string_view name, std::string_view content) const;

 private:
  std::filesystem::path path_;
};

}  // namespace lightsout::test
