#include "cli/io/checkpoint_file.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>

#include "cli/io/input.hpp"
#include "lightsout/error.hpp"

namespace lightsout::cli {
namespace {

/// Far more than any checkpoint holds. What is cut off there is then refused as damaged.
constexpr std::uintmax_t kMostCheckpointBytes = 1 << 28;

std::string ordinary_file_name(const std::string& name) {
  std::error_code unknown;
  const std::filesystem::file_status status = std::filesystem::status(name, unknown);
  if (name == kStandardStream || (exists(status) && !is_regular_file(status))) {
    throw Error(name, "a checkpoint must be an ordinary file");
  }
  return name;
}

}  // namespace

CheckpointFile::CheckpointFile(const std::string& name)
    : file_(ordinary_file_name(name), FileFormat::text) {}

Checkpoint CheckpointFile::open() {
  Checkpoint checkpoint{.name = file_.name()};
  std::error_code missing;
  const std::uintmax_t size = std::filesystem::file_size(file_.name(), missing);
  if (!missing) {
    checkpoint.saved.resize(std::min(size, kMostCheckpointBytes));
    std::ifstream input(file_.name(), std::ios::binary);
    if (!input.read(checkpoint.saved.data(), std::ssize(checkpoint.saved))) {
      throw FileError(file_.name(), "read", errno);
    }
  }
  checkpoint.save = [this](std::string_view bytes) {
    try {
      file_.write([bytes](std::ostream& output) { output << bytes; });
      failure_.reset();
    } catch (const FileError& error) {
      failure_ = error.what();
    }
  };
  return checkpoint;
}

}  // namespace lightsout::cli
