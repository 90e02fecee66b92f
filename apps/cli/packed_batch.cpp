#include "cli/packed_batch.hpp"

#include <cstring>
#include <sstream>
#include <string_view>
#include <utility>

#include "lightsout/write.hpp"

namespace lightsout::cli {
namespace {

constexpr std::string_view kIndexKey = R"({"index": )";
constexpr std::size_t kIndexRoom = kIndexKey.size() + 20;

}  // namespace

bool PackedBatch::serves(const Rules& rules, const SolveOptions& options) {
  // Under the goal `same`, results also differ in the state that they reach.
  return options.method.empty() && !rules.spec().same && rules.spec().holes.empty() &&
         PackedSolver::serves(rules);
}

PackedBatch::PackedBatch(Puzzle model, Solver solver, SolveOptions options)
    : model_(std::move(model)),
      solver_(std::move(solver)),
      options_(std::move(options)),
      tables_(model_.rules) {
  const Goal& goal = options_.goal;
  for (std::uint64_t cell = 0; cell < model_.rules.shape().cells(); ++cell) {
    const int state = goal.board.empty() ? goal.state : goal.board.at(cell);
    goal_ |= static_cast<std::uint64_t>(state) << cell;
  }
}

PackedBatch::Stencil PackedBatch::stencil_from(std::uint64_t board) const {
  Board lights(model_.rules.shape());
  for (std::uint64_t cell = 0; cell < lights.cells(); ++cell) {
    lights.set(cell, static_cast<int>((board >> cell) & 1U));
  }
  const Answer answer = solver_.solve(std::move(lights), options_);
  std::ostringstream line;
  write_result(line, model_, answer, {.index = 0});

  Stencil stencil{.text = std::string(kIndexRoom, ' ') + line.str().substr(kIndexKey.size() + 1),
                  .has_presses = answer.has_presses()};
  const Board& grid = answer.has_presses() ? answer.presses : answer.witness;
  std::size_t place = stencil.text.find(answer.has_presses() ? R"("presses":)" : R"("witness":)");
  while (stencil.digits.size() < grid.cells()) {
    place = stencil.text.find_first_of("01", place + 1);
    stencil.digits.push_back(place);
  }
  return stencil;
}

bool PackedBatch::answer(std::uint64_t board, std::uint64_t index, std::ostream& output) {
  const PackedAnswer found = tables_.solve(board, goal_);
  Stencil& stencil = stencils_[found.count + 1];
  if (stencil.text.empty()) {
    stencil = stencil_from(board);
  }
  char* const text = stencil.text.data();
  std::uint64_t bits = found.bits;
  for (const std::size_t place : stencil.digits) {
    text[place] = static_cast<char>('0' + (bits & 1U));
    bits >>= 1;
  }
  // The start of the line is written backwards, so that it ends where the rest begins.
  std::size_t start = kIndexRoom;
  do {
    text[--start] = static_cast<char>('0' + index % 10);
    index /= 10;
  } while (index > 0);
  start -= kIndexKey.size();
  std::memcpy(text + start, kIndexKey.data(), kIndexKey.size());
  output.write(text + start, static_cast<std::streamsize>(stencil.text.size() - start));
  return stencil.has_presses;
}

}  // namespace lightsout::cli
