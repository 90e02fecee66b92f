#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

namespace lightsout::test {

/// A bash script that runs on a pseudo-terminal of 80 columns, in a UTF-8 locale and with colour.
/// "$LIGHTSOUT" is the built command.
class TerminalSession {
 public:
  explicit TerminalSession(const std::string& script);
  TerminalSession(const TerminalSession&) = delete;
  TerminalSession(TerminalSession&&) = delete;
  TerminalSession& operator=(const TerminalSession&) = delete;
  TerminalSession& operator=(TerminalSession&&) = delete;
  ~TerminalSession();

  void type(std::string_view keys) const;
  void resize(unsigned short rows, unsigned short columns) const;
  /// False if the script ends, or falls silent for a long time, without showing the text.
  [[nodiscard]] bool wait_for(std::string_view text);
  /// Waits for the script's end and returns its exit code.
  int finish();
  /// All that was shown so far, without carriage returns.
  [[nodiscard]] const std::string& screen() const { return screen_; }

 private:
  bool read_more();

  int terminal_ = -1;
  pid_t child_ = -1;
  std::string screen_;
};

}  // namespace lightsout::test
