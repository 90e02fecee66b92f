#pragma once

#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

#include "lightsout/limits.hpp"
#include "lightsout/solver.hpp"
#include "puzzle/outcome.hpp"

// What each function of lightsout.h does, in C++. Each throws `Error` for bad input.

namespace lightsout::capi {

/// The solver of the last rules, since a game asks about one board after another.
class LastSolver {
 public:
  [[nodiscard]] const Solver& serving(const Rules& rules, const Limits& limits);

 private:
  std::optional<Solver> solver_;
  Limits limits_;
};

struct Call {
  std::optional<std::string_view> puzzle;
  /// Presses or a result, for the calls that take one.
  std::optional<std::string_view> answer;
  std::string_view options;
  /// Without the time limit, which is among the options.
  Control control;
  std::function<void(const std::string&)> note;
  LastSolver* last_solver = nullptr;
};

Outcome solve(const Call& call, std::ostream& output);
Outcome check(const Call& call, std::ostream& output);
Outcome press(const Call& call, std::ostream& output);
Outcome analyze(const Call& call, std::ostream& output);
Outcome generate(const Call& call, std::ostream& output);
Outcome explain(const Call& call, std::ostream& output);
Outcome convert(const Call& call, std::ostream& output);
Outcome layout(const Call& call, std::ostream& output);
Outcome list_presets(const Call& call, std::ostream& output);

}  // namespace lightsout::capi
