#pragma once

#include <array>
#include <cstddef>
#include <ostream>
#include <streambuf>
#include <string>

namespace lightsout::cli {

/// A buffered stream to a file descriptor, which it does not own. Large writes pass straight
/// through. Writing never throws: after a failure the rest is dropped, and the cause is kept.
class Output : private std::streambuf {
 public:
  Output(int descriptor, std::string name);

  [[nodiscard]] std::ostream& stream() { return stream_; }
  /// Throws `FileError` if any write has failed.
  void require_good() const {
    if (error_ != 0) {
      throw_error();
    }
  }
  /// Writes what is buffered, then `require_good()`.
  void flush();

 private:
  int_type overflow(int_type next) override;
  std::streamsize xsputn(const char* data, std::streamsize count) override;
  int sync() override;

  bool write_all(const char* data, std::size_t count);
  [[noreturn]] void throw_error() const;

  int descriptor_;
  std::string name_;
  int error_ = 0;
  std::ostream stream_{this};
  std::array<char, std::size_t{1} << 16> buffer_;
};

}  // namespace lightsout::cli
