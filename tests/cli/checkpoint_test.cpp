#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "support/command.hpp"
#include "support/files.hpp"

namespace lightsout::test {
namespace {

TEST(CheckpointFile, ResumesAfterKillToTheSameAnswer) {
  const ScratchFolder folder;
  const std::string file = folder.path() / "search";
  // Gray code would take days here, so the run is killed for certain.
  const CommandResult killed = run_script(
      "\"$LIGHTSOUT\" solve --size 61 --method gray --time-limit 0 --checkpoint " + file + " &\n" +
      "until grep -qs '^0 gray.1 [1-9]' " + file + "; do sleep 0.05; done; kill -9 $!; wait $!");
  ASSERT_EQ(killed.exit_code, 128 + 9);
  const CommandResult resumed =
      run_lightsout({"solve", "--size", "61", "--json", "--time-limit", "0", "--checkpoint", file});
  EXPECT_EQ(resumed.exit_code, 0);
  EXPECT_EQ(resumed.out,
            run_lightsout({"solve", "--size", "61", "--json", "--time-limit", "0"}).out);
  EXPECT_THAT(read_file(file), testing::HasSubstr(" proven "));
}

TEST(CheckpointFile, LeavesWhatIsNotItsOwnUntouched) {
  const ScratchFolder folder;
  const std::string file = folder.file("notes.txt", "my notes\n");
  const CommandResult result = run_lightsout({"solve", "--size", "61", "--checkpoint", file});
  EXPECT_EQ(result.exit_code, 2);
  EXPECT_THAT(result.err, testing::HasSubstr("notes.txt: this is not a lightsout checkpoint"));
  EXPECT_EQ(read_file(file), "my notes\n");
}

TEST(CheckpointFile, RefusesWhatCannotWorkBeforeTheSearch) {
  const ScratchFolder folder;
  const std::string file = folder.path() / "a.txt";
  const std::string as_output = " -o " + file;
  for (const auto& [more, words] : {std::pair<std::string, std::string>{file + " --all", "--all"},
                                    {file + as_output, "a file each"},
                                    {file + "/below", "cannot write"},
                                    {folder.path(), "ordinary file"}}) {
    const CommandResult result = run_script("\"$LIGHTSOUT\" solve --size 123 --checkpoint " + more);
    EXPECT_EQ(result.exit_code, 2) << more;
    EXPECT_THAT(result.err, testing::HasSubstr(words));
  }
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace lightsout::test
