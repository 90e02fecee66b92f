#include "cli/play/ladder.hpp"

#include <string>

#include "lightsout/error.hpp"
#include "lightsout/generate.hpp"

namespace lightsout::cli {

Puzzle make_level(Puzzle model, std::uint64_t number, std::uint64_t seed, const Control& control,
                  const Limits& limits) {
  constexpr std::uint64_t kFirstPar = 3;
  // Neighbouring seeds must not share levels.
  constexpr std::uint64_t kStride = 1'000'003;
  constexpr std::uint64_t kSeeds = std::uint64_t{1} << 53U;
  LevelOptions options{.goal = model.goal,
                       .count = 1,
                       .seed = (seed + number * kStride) % kSeeds,
                       .control = control};
  const auto keep = [&model](const Level& level) {
    model.board = level.board;
    model.par = level.par;
    model.name.reset();
    return true;
  };
  LevelReport report{};
  for (std::uint64_t par = number == 1 ? kFirstPar : model.par.value_or(0) + 1; par > 0; --par) {
    options.least_presses = options.most_presses = par;
    report = generate_levels(model.rules, options, keep, limits);
    if (report.made > 0) {
      return model;
    }
    if (control.cancelled && control.cancelled()) {
      break;
    }
  }
  throw Error("no level can be made: " + report.message);
}

}  // namespace lightsout::cli
