// All that runs on several threads, for `./dev sanitize threads`. Each puzzle is about the smallest
// for which the library starts threads at all.

#include <gtest/gtest.h>

#include <atomic>
#include <memory>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "lightsout/check.hpp"
#include "lightsout/distribution.hpp"
#include "lightsout/generate.hpp"
#include "lightsout/read.hpp"
#include "lightsout/solver.hpp"
#include "support/boards.hpp"

namespace lightsout {
namespace {

constexpr unsigned kThreads = 3;

/// Cancels a call after so many polls. Nothing here takes a lock, which would hide races; the
/// library promises never to report progress from two threads at once.
Control cancelled_after(int polls) {
  return {.time_limit = 0,
          .cancelled = [left = std::make_shared<std::atomic<int>>(
                            polls)] { return left->fetch_sub(1, std::memory_order_relaxed) <= 0; },
          .progress = [task = std::make_shared<std::string>()](
                          const Progress& progress) { *task = progress.task; }};
}

Control never_cancelled() { return cancelled_after(1 << 30); }

template <typename Work>
void on_several_threads(const Work& work) {
  std::vector<std::jthread> threads;
  threads.reserve(kThreads);
  for (unsigned thread = 0; thread < kThreads; ++thread) {
    threads.emplace_back(work);
  }
}

struct Search {
  std::string method;
  RulesSpec spec;
};

std::vector<Search> searches() {
  return {{"gray", {.shape = {62, 62}}},
          {"walsh", {.shape = {62, 62}}},
          {"split", {.shape = {61, 61}}},
          {"sets", {.shape = {30, 30}}},
          {"lines", {.shape = {23, 23}, .pattern = Pattern("rowcol")}},
          {"", {.shape = {17, 17}, .states = 3}}};
}

TEST(Threads, SearchesGiveTheAnswerOfOneThread) {
  Random random(1);
  for (const auto& [method, spec] : searches()) {
    const Rules rules(spec);
    const Board board = test::scrambled_board(rules, random);
    const Answer answer = Solver(rules, {.threads = kThreads})
                              .solve(board, {.method = method, .control = never_cancelled()});
    EXPECT_EQ(answer.status, Status::optimal) << method;
    EXPECT_EQ(answer.presses,
              Solver(rules, {.threads = 1}).solve(board, {.control = never_cancelled()}).presses)
        << method;
  }
}

TEST(Threads, SearchesAreCancelledSavedAndResumed) {
  const Rules rules(Shape{61, 61});
  const Board board(rules.shape(), 2, 1);
  const Solver solver(rules, {.threads = kThreads});
  std::string saved;
  for (const int polls : {10, 30, 100, 300}) {
    const Answer answer = solver.solve(
        board, {.method = "split",
                .control = cancelled_after(polls),
                .checkpoint = {{"file", saved, [&](std::string_view bytes) { saved = bytes; }}}});
    EXPECT_TRUE(!answer.has_presses() || check_presses(rules, board, {}, answer.presses).valid);
  }
  EXPECT_NE(saved, "");
}

TEST(Threads, ALargeEliminationHolds) {
  Random random(2);
  const Rules rules({.shape = {80, 80}, .pattern = Pattern("rowcol")});
  const Board board = test::scrambled_board(rules, random);
  const Answer answer =
      Solver(rules, {.threads = kThreads})
          .solve(board, {.any = true, .method = "elimination", .control = never_cancelled()});
  EXPECT_TRUE(check_presses(rules, board, {}, answer.presses).valid);
}

TEST(Threads, TheCensusCountsAsOneThreadDoes) {
  const Rules rules({.shape = {5, 5}, .pattern = Pattern("rowcol")});
  const Distribution shared = distribution_of(rules, {.threads = kThreads}, never_cancelled());
  EXPECT_FALSE(shared.boards.empty());
  EXPECT_EQ(shared.boards, distribution_of(rules, {.threads = 1}).boards);
}

TEST(Threads, OneSolverAnswersABatchFromItsFirstBoardOn) {
  for (const RulesSpec& spec :
       std::vector<RulesSpec>{{.shape = {5, 5}},
                              {.shape = {19, 19}},
                              {.shape = {30, 30}},
                              {.shape = {5, 5}, .states = 6, .same = true},
                              {.shape = {7, 7}, .pattern = Pattern("rowcol")},
                              {.shape = {9, 9}, .pattern = Pattern("x")}}) {
    const Rules rules(spec);
    Random random(3);
    std::vector<std::pair<Board, Board>> batch;
    const Solver alone(rules, {.threads = 1});
    for (int i = 0; i < 4; ++i) {
      const Board board = i == 1 ? test::random_board(spec.shape, spec.states, random)
                                 : test::scrambled_board(rules, random);
      batch.emplace_back(board, alone.solve(board, {.control = never_cancelled()}).presses);
    }
    const Solver shared(rules, {.threads = 2});
    on_several_threads([&] {
      for (const auto& [board, presses] : batch) {
        EXPECT_EQ(shared.solve(board, {.control = never_cancelled()}).presses, presses);
      }
    });
  }
}

TEST(Threads, PresetsAreLoadedAndLevelsMadeSideBySide) {
  on_several_threads([] {
    const Rules rules = puzzle_of_rules({.rules = {.preset = "classic"}}).rules;
    const auto has_par = [](const Level& level) { return level.par == 12; };
    EXPECT_EQ(generate_levels(rules, {.least_presses = 12, .most_presses = 12, .count = 3}, has_par,
                              {.threads = 2})
                  .made,
              3U);
  });
}

}  // namespace
}  // namespace lightsout
