#pragma once

#include <array>
#include <string_view>

#include "harness/bench.hpp"

namespace lightsout::bench {

// Each topic is the file of its name. It measures, checks the answers, and reports its rows.
void judges(Bench& bench);
void large(Bench& bench);
void files(Bench& bench);
void fewest(Bench& bench);
void scaling(Bench& bench);

struct Topic {
  std::string_view name;
  std::string_view summary;
  void (*run)(Bench&);
};

inline constexpr std::array kTopics{
    Topic{"judges", "the contest problems against textbook programs", judges},
    Topic{"large", "one solution of a large board, in place", large},
    Topic{"files", "a PBM file to a PBM file", files},
    Topic{"fewest", "the search for the fewest presses", fewest},
    Topic{"scaling", "cost against size, for square, singular and thin boards", scaling},
};

}  // namespace lightsout::bench
