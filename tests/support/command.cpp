#include "support/command.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <stdexcept>

#include "support/files.hpp"

namespace lightsout::test {
namespace {

CommandResult run(std::vector<std::string> words, std::string_view input) {
  const ScratchFolder folder;
  const std::string in = folder.file("in", input);
  const std::string out = folder.file("out", "");
  const std::string err = folder.file("err", "");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, in.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY, 0);

  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);

  pid_t child = 0;
  const int failure =
      posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  if (failure != 0 || waitpid(child, &status, 0) != child) {
    throw std::runtime_error("cannot run " + words[0]);
  }
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(out),
          read_file(err)};
}

}  // namespace

std::string binary_path() { return LIGHTSOUT_BINARY; }

CommandResult run_lightsout(const std::vector<std::string>& arguments, std::string_view input) {
  std::vector<std::string> words{binary_path()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return run(words, input);
}

CommandResult run_script(std::string_view script, std::string_view input) {
  return run({"env", "LIGHTSOUT=" + binary_path(), "bash", "-c", std::string(script)}, input);
}

}  // namespace lightsout::test
