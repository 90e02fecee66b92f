#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace lightsout::test {

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw std::runtime_error("cannot read " + path.string());
  }
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

void write_file(const std::filesystem::path& path, std::string_view content) {
  if (!(std::ofstream(path, std::ios::binary) << content << std::flush)) {
    throw std::runtime_error("cannot write " + path.string());
  }
}

std::filesystem::path source_path(std::string_view relative) {
  return std::filesystem::path(LIGHTSOUT_SOURCE_DIR) / relative;
}

std::optional<std::filesystem::path> reference_path(std::string_view relative) {
  const char* folder = std::getenv("LIGHTSOUT_REFERENCE_DATA");
  if (folder == nullptr || *folder == '\0') {
    return std::nullopt;
  }
  return std::filesystem::path(folder) / relative;
}

std::vector<std::vector<std::string>> read_table(const std::filesystem::path& path) {
  std::istringstream lines(read_file(path));
  std::vector<std::vector<std::string>> table;
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty() && line[0] != '#') {
      std::istringstream words(line);
      table.emplace_back(std::istream_iterator<std::string>(words),
                         std::istream_iterator<std::string>());
    }
  }
  return table;
}

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "lightsout-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::runtime_error("cannot make " + name);
  }
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::file(std::string_view name, std::string_view content) const {
  write_file(path_ / name, content);
  return path_ / name;
}

}  // namespace lightsout::test
