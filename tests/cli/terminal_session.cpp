#include "cli/terminal_session.hpp"

#include <poll.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <iterator>
#include <stdexcept>
#include <utility>

#include "support/command.hpp"

namespace lightsout::test {
namespace {

constexpr int kPatienceMilliseconds = 60'000;

}  // namespace

TerminalSession::TerminalSession(const std::string& script) {
  const std::string binary = "LIGHTSOUT=" + binary_path();
  const winsize size{.ws_row = 24, .ws_col = 80};
  child_ = forkpty(&terminal_, nullptr, nullptr, &size);
  if (child_ == 0) {
    execlp("env", "env", binary.c_str(), "TERM=xterm", "LC_ALL=C.UTF-8", "NO_COLOR=", "bash", "-c",
           script.c_str(), nullptr);
    _exit(127);
  }
  if (child_ < 0) {
    throw std::runtime_error("cannot open a pseudo-terminal");
  }
}

TerminalSession::~TerminalSession() {
  if (child_ > 0) {
    kill(child_, SIGKILL);
    waitpid(child_, nullptr, 0);
  }
  close(terminal_);
}

void TerminalSession::type(std::string_view keys) const {
  if (write(terminal_, keys.data(), keys.size()) < 0) {
    throw std::runtime_error("cannot type on the pseudo-terminal");
  }
}

void TerminalSession::resize(unsigned short rows, unsigned short columns) const {
  const winsize size{.ws_row = rows, .ws_col = columns};
  ioctl(terminal_, TIOCSWINSZ, &size);
}

bool TerminalSession::wait_for(std::string_view text) {
  while (screen_.find(text) == std::string::npos) {
    if (!read_more()) {
      return false;
    }
  }
  return true;
}

int TerminalSession::finish() {
  while (read_more()) {
  }
  int status = 0;
  waitpid(std::exchange(child_, -1), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool TerminalSession::read_more() {
  pollfd request{.fd = terminal_, .events = POLLIN};
  if (poll(&request, 1, kPatienceMilliseconds) <= 0) {
    kill(child_, SIGKILL);
    return false;
  }
  std::array<char, 4096> bytes{};
  const ssize_t count = std::max<ssize_t>(read(terminal_, bytes.data(), bytes.size()), 0);
  std::remove_copy(bytes.begin(), bytes.begin() + count, std::back_inserter(screen_), '\r');
  return count > 0;
}

}  // namespace lightsout::test
