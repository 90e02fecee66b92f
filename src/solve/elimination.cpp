#include "solve/elimination.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "algebra/dense_system.hpp"
#include "base/resources.hpp"
#include "puzzle/board_math.hpp"
#include "puzzle/board_storage.hpp"
#include "puzzle/wiring.hpp"

// An equation for each light that the goal fixes, and an unknown for each button that can be
// pressed. The goal `same` adds a last unknown, as if a button that costs nothing turned every
// light. The presses determine its value, so dropping it loses no solution and repeats none.

namespace lightsout {
namespace {

std::uint64_t count_marked(const Board& mask) { return count_ones(words_of(mask)); }

/// The size of the matrix, known before any memory is taken.
struct Extent {
  explicit Extent(const Rules& rules) {
    const RulesSpec& spec = rules.spec();
    const std::uint64_t holes = count_marked(spec.holes);
    equations = spec.shape.cells() - holes - count_marked(spec.free_lights);
    unknowns = rules.press_shape().cells() - count_marked(spec.locked) -
               (rules.buttons_sit_on_cells() ? holes : 0) + (spec.same && equations > 0 ? 1 : 0);
  }

  std::uint64_t equations;
  std::uint64_t unknowns;
};

class Elimination final : public LinearSystem {
 public:
  Elimination(Rules rules, const Limits& limits, Watch& watch)
      : rules_(std::move(rules)), extent_(rules_) {
    require_room(limits);
    for (std::uint64_t cell = 0; cell < rules_.shape().cells(); ++cell) {
      if (rules_.is_fixed(cell)) {
        lights_.push_back(cell);
      }
    }
    for (std::uint64_t button = 0; button < rules_.press_shape().cells(); ++button) {
      if (rules_.can_press(button)) {
        buttons_.push_back(button);
      }
    }
    system_ = rules_.states() == 2 ? factor(bit_matrix(limits, watch), limits, watch)
                                   : factor(residue_matrix(limits, watch), limits, watch);
  }

  [[nodiscard]] SolutionOrWitness solve(Board change, Watch& watch) const override {
    watch.throw_if_stopped();
    const std::vector<Residue> cells = to_residues(change);
    std::vector<Residue> right_side(lights_.size());
    std::transform(lights_.begin(), lights_.end(), right_side.begin(),
                   [&](std::uint64_t light) { return cells[light]; });
    const DenseAnswer answer = system_->solve(right_side);
    if (answer.solvable) {
      return {true, spread(answer.values, buttons_, rules_.press_shape())};
    }
    return {false, spread(answer.values, lights_, rules_.shape())};
  }

  [[nodiscard]] std::uint64_t size() const override { return system_->kernel_size(); }

  [[nodiscard]] int order(std::uint64_t index) const override {
    return system_->kernel_order(index);
  }

  [[nodiscard]] Board pattern(std::uint64_t index) const override {
    return spread(system_->kernel_vector(index), buttons_, rules_.press_shape());
  }

 private:
  void require_room(const Limits& limits) const {
    const auto [equations, unknowns] = extent_;
    const double matrix = rules_.states() == 2
                              ? BitMatrix::bytes_for(equations, unknowns)
                              : ResidueMatrix::bytes_for(equations, unknowns, rules_.states());
    const auto places = static_cast<double>(rules_.shape().cells() + rules_.press_shape().cells());
    require_memory(limits, matrix + places * 2 * sizeof(Word),
                   fmt::format("elimination with {} lights", equations));
  }

  /// Calls `visit(cell, amount)` for what one unknown adds to the lights, free ones included.
  template <typename Visit>
  void for_each_effect(std::size_t unknown, std::vector<Effect>& effects, Visit visit) const {
    if (unknown == buttons_.size()) {
      for (const std::uint64_t light : lights_) {
        visit(light, 1);
      }
    } else if (rules_.spec().buttons) {
      // Dense wiring is far larger than its matrix, so it is read where it lies.
      for (const Wire& wire : (*rules_.spec().buttons)[buttons_[unknown]].wires) {
        visit(wire.light, wire.amount);
      }
    } else {
      effects_of(rules_, buttons_[unknown], effects);
      for (const Effect& effect : effects) {
        visit(effect.light, effect.amount);
      }
    }
  }

  /// The wiring comes by columns. They are gathered a word's width at a time, in the cache.
  [[nodiscard]] BitMatrix bit_matrix(const Limits& limits, Watch& watch) const {
    BitMatrix matrix(extent_.equations, extent_.unknowns, limits);
    std::vector<Word> gathered(rules_.shape().cells());
    std::vector<Effect> effects;
    for (std::size_t first = 0; first < matrix.columns(); first += kWordBits) {
      watch.throw_if_stopped();
      for (std::size_t i = 0; i < std::min(kWordBits, matrix.columns() - first); ++i) {
        for_each_effect(first + i, effects,
                        [words = gathered.data(), bit = Word{1} << i](std::uint64_t cell, int) {
                          words[cell] |= bit;
                        });
      }
      for (std::size_t row = 0; row < lights_.size(); ++row) {
        matrix.word(row, first / kWordBits) = std::exchange(gathered[lights_[row]], 0);
      }
    }
    return matrix;
  }

  [[nodiscard]] ResidueMatrix residue_matrix(const Limits& limits, Watch& watch) const {
    ResidueMatrix matrix(extent_.equations, extent_.unknowns, rules_.states(), limits);
    std::vector<std::size_t> row_of(rules_.shape().cells(), matrix.rows());
    for (std::size_t row = 0; row < lights_.size(); ++row) {
      row_of[lights_[row]] = row;
    }
    std::vector<Effect> effects;
    for (std::size_t column = 0; column < matrix.columns(); ++column) {
      watch.throw_if_stopped();
      for_each_effect(column, effects, [&](std::uint64_t cell, int amount) {
        if (row_of[cell] < matrix.rows()) {
          matrix.row(row_of[cell])[column] = amount;
        }
      });
    }
    return matrix;
  }

  /// A board with each value in its place, and 0 elsewhere.
  [[nodiscard]] Board spread(std::span<const Residue> values, std::span<const std::uint64_t> places,
                             Shape shape) const {
    std::vector<Residue> cells(shape.cells());
    for (std::size_t i = 0; i < places.size(); ++i) {
      cells[places[i]] = values[i];
    }
    return from_residues(cells, shape, rules_.states());
  }

  Rules rules_;
  Extent extent_;
  std::vector<std::uint64_t> lights_;
  std::vector<std::uint64_t> buttons_;
  std::unique_ptr<DenseSystem> system_;
};

}  // namespace

std::unique_ptr<LinearSystem> prepare_elimination(const Rules& rules, const Limits& limits,
                                                  Watch& watch) {
  return std::make_unique<Elimination>(rules, limits, watch);
}

}  // namespace lightsout
