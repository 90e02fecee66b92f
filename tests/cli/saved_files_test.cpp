// One board as people save it, and as they get it wrong.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "support/command.hpp"
#include "support/files.hpp"

namespace lightsout::test {
namespace {

/// Our own files of this kind, and any that lie in `inputs` beside the reference data.
std::vector<std::filesystem::path> saved_files(const std::string& kind) {
  std::vector<std::filesystem::path> files;
  const std::filesystem::path own = source_path("tests/formats/inputs");
  for (const auto& folder : {own, reference_path("../inputs").value_or("")}) {
    if (!folder.empty() && exists(folder)) {
      files.insert(files.end(), std::filesystem::directory_iterator(folder / kind), {});
    }
  }
  return files;
}

TEST(SavedFiles, AllGiveTheResultOfThePlainOne) {
  const std::string plain =
      run_lightsout({"solve", "--json", "--board", "11110/11101/11101/00011/11011"}).out;
  ASSERT_THAT(plain, testing::HasSubstr(R"("count": 6,)"));
  const std::vector<std::filesystem::path> files = saved_files("same");
  EXPECT_GE(files.size(), 32U);
  for (const std::filesystem::path& file : files) {
    EXPECT_EQ(run_lightsout({"solve", "--json", file}).out, plain) << file;
  }
}

TEST(SavedFiles, AllServeAsGoalsLocksAndAnswers) {
  const auto read_as_each = [](const std::string& file) {
    return run_lightsout({"convert", "--json", "--size", "5", "--goal", file, "--locked", file})
               .out +
           run_lightsout({"check", "--size", "5", file}).out;
  };
  const std::string plain = read_as_each(source_path("tests/formats/inputs/same/plain.txt"));
  ASSERT_THAT(plain, testing::ContainsRegex("goal.*locked.*Wrong"));
  for (const std::filesystem::path& file : saved_files("same")) {
    // A JSON puzzle is refused as an answer, since the two files may have been swapped.
    if (read_file(file).find(R"("board")") == std::string::npos) {
      EXPECT_EQ(read_as_each(file), plain) << file;
    }
  }
}

TEST(SavedFiles, FaultsAreNamed) {
  const std::map<std::string, std::string> words{{"short-row.txt", "line 3"},
                                                 {"typo-in-first-row.txt", "line 1"},
                                                 {"digit-too-high.txt", "--states"},
                                                 {"which-is-lit.txt", "--lit"},
                                                 {"two-boards.txt", "--batch"},
                                                 {"missing-cell.csv", "line 2"},
                                                 {"wrong-size-line.txt", "line 1"},
                                                 {"misspelt-key.json", "\"pattern\""},
                                                 {"empty.txt", "empty"},
                                                 {"cut-short.pbm", "100000"}};
  const std::vector<std::filesystem::path> files = saved_files("refused");
  EXPECT_GE(files.size(), words.size());
  for (const std::filesystem::path& file : files) {
    const CommandResult result = run_lightsout({"solve"}, read_file(file));
    EXPECT_EQ(result.exit_code, 2) << file;
    EXPECT_EQ(result.out, "") << file;
    if (const auto known = words.find(file.filename()); known != words.end()) {
      EXPECT_THAT(result.err, testing::HasSubstr(known->second));
    }
  }
}

}  // namespace
}  // namespace lightsout::test
