#include "formats/description.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "formats/symbols.hpp"
#include "formats/text.hpp"
#include "puzzle/board_math.hpp"

namespace lightsout {
namespace {

template <typename... Values>
void override_fields(Description& lower, const Description& upper,
                     std::optional<Values> Description::*... fields) {
  const auto take = [&](auto field) {
    if (upper.*field) {
      lower.*field = upper.*field;
    }
  };
  (take(fields), ...);
}

int goal_state(const GoalSource& goal, const GridRequest& request) {
  if (goal.word == "off" || goal.word == "on") {
    return goal.word == "on" ? 1 : 0;
  }
  const auto number = whole_number(goal.word);
  if (!number || !request.is_state(*number) || (goal.word.size() > 1 && goal.word[0] == '0')) {
    throw Error(
        goal.grid.place,
        fmt::format("the goal {} is neither a state from {} to {} (see --states) nor a "
                    "board of {} and {}",
                    quoted_text(goal.word), request.first_state,
                    request.first_state + request.states - 1, counted(request.shape->rows, "row"),
                    counted(request.shape->columns, "column")));
  }
  return static_cast<int>(*number) - request.first_state;
}

/// Returns the goal's values, and puts the rest of what it says into the rules.
Goal read_goal(const GoalSource& goal, GridRequest request, RulesSpec& spec) {
  request.role = Role::goal;
  request.shape = spec.shape;
  const bool is_row_of_digits = goal.grid.read && has_only(goal.word, kDigits) &&
                                spec.shape == Shape{1, goal.word.size()} && goal.word.size() > 1 &&
                                request.has_short_states();
  if (!goal.word.empty() && !is_row_of_digits) {
    spec.same = goal.word == "same";
    return {.state = spec.same ? 0 : goal_state(goal, request)};
  }
  Grid grid = read_grid(goal.grid, request);
  require_known_holes(grid, spec.holes, goal.grid.place);
  clear_marked(grid.values, spec.holes);
  spec.free_lights = std::move(grid.free_lights);
  return {.board = std::move(grid.values)};
}

Board read_locks(const GridSource& locks, const RulesSpec& spec, const ReadOptions& options) {
  const bool sit_on_cells = !spec.buttons || spec.buttons->size() == spec.shape.cells();
  const Shape shape = sit_on_cells ? spec.shape : Shape{1, spec.buttons->size()};
  Grid grid = read_grid(locks, {.role = Role::locks, .shape = shape, .options = &options});
  require_known_holes(grid, sit_on_cells ? spec.holes : Board(), locks.place);
  return std::move(grid.values);
}

}  // namespace

Description overlay(Description lower, const Description& upper) {
  // A pattern and buttons are two ways to give one thing, the wiring.
  if (upper.buttons) {
    lower.pattern.reset();
    lower.wrap.reset();
  } else if (upper.pattern) {
    lower.buttons.reset();
  }
  using D = Description;
  override_fields(lower, upper, &D::board, &D::shape, &D::pattern, &D::wrap, &D::buttons,
                  &D::states, &D::first_state, &D::reversible, &D::goal, &D::locked, &D::name,
                  &D::par, &D::preset, &D::meta);
  if (!upper.place.empty()) {
    lower.place = upper.place;
  }
  return lower;
}

Puzzle assemble(Description description, const ReadOptions& options) {
  if (description.preset) {
    throw Error(description.place, fmt::format("there is no preset {}: give the rules themselves",
                                               quoted_text(*description.preset)));
  }
  const GridRequest request{.states = description.states.value_or(2),
                            .first_state = description.first_state.value_or(0),
                            .options = &options};
  Grid lights;
  if (description.board) {
    lights = read_grid(*description.board, request);
  } else {
    request.require_acceptable(*description.shape, description.place);
  }
  RulesSpec spec{.shape = description.board ? lights.values.shape() : *description.shape,
                 .states = request.states,
                 .pattern = std::move(description.pattern).value_or(Pattern()),
                 .wrap = description.wrap.value_or(Wrap::none),
                 .buttons = std::move(description.buttons),
                 .flat = lights.is_list,
                 .holes = std::move(lights.holes),
                 .reversible = description.reversible.value_or(false)};
  Goal goal = description.goal ? read_goal(*description.goal, request, spec) : Goal();
  if (description.locked) {
    spec.locked = read_locks(*description.locked, spec, options);
  }
  if (!description.board) {
    lights.values = Board(spec.shape, spec.states, goal.state == 1 ? 0 : 1);
  }
  return {.rules = at_place(description.place, [&] { return Rules(std::move(spec)); }),
          .board = std::move(lights.values),
          .goal = std::move(goal),
          .first_state = request.first_state,
          .name = std::move(description.name),
          .par = description.par,
          .meta = std::move(description.meta).value_or("")};
}

Wrap parse_wrap(std::string_view text) {
  constexpr std::array<std::string_view, 4> kNames{"none", "horizontal", "vertical", "both"};
  const auto index =
      std::find(kNames.begin(), kNames.end(), lower_case(trimmed(text))) - kNames.begin();
  if (static_cast<std::size_t>(index) == kNames.size()) {
    throw Error(
        fmt::format("unknown wrap {}: use none, horizontal, vertical or both", quoted_text(text)));
  }
  return static_cast<Wrap>(index);
}

std::string goal_word(std::string_view text) {
  text = trimmed(text);
  if (has_only(text, kDigits)) {
    return std::string(text);
  }
  std::string word = lower_case(text.substr(0, 5));
  if (word != "off" && word != "on" && word != "same") {
    word.clear();
  }
  return word;
}

}  // namespace lightsout
