#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "cli/view/lesson.hpp"
#include "cli/view/lesson_page.hpp"
#include "cli/view/style.hpp"
#include "cli/view/wording.hpp"

namespace lightsout::cli {
namespace {

constexpr std::size_t kMostEffectsShown = 12;

using LessonRows = std::vector<std::pair<std::string, std::string>>;

template <typename Item>
std::string plural(const std::vector<Item>& items) {
  return items.size() == 1 ? "" : "s";
}

/// The words for one chase: rows or columns, and a plain grid or one with gaps.
class ChaseWords {
 public:
  ChaseWords(const LessonPage& page, const ChasePlan& plan)
      : line(plan.by_columns ? "column" : "row"),
        below(plan.by_columns ? "to its right" : "below it"),
        order(plan.by_columns ? "from the top" : "from the left"),
        page_(page),
        plan_(plan) {
    const Shape shape = page.rules().shape();
    const std::uint64_t length = plan.by_columns ? shape.rows : shape.columns;
    const auto is_whole_line = [&](const std::vector<std::uint64_t>& cells, std::uint64_t index) {
      return length > 1 && cells.size() == length && line_of(cells.front()) == index &&
             std::all_of(cells.begin(), cells.end(),
                         [&](std::uint64_t cell) { return line_of(cell) == index; });
    };
    is_plain = is_whole_line(plan.starters, 0) &&
               is_whole_line(plan.last_lights, line_of(shape.cells() - 1));
    first = is_plain ? "first " + line : "open button" + plural(plan.starters);
    last = is_plain ? "last " + line : "last light" + plural(plan.last_lights);
    in_first = (is_plain ? "in the " : "of the ") + first;
  }

  [[nodiscard]] std::uint64_t line_of(std::uint64_t cell) const {
    const std::uint64_t columns = page_.rules().shape().columns;
    return plan_.by_columns ? cell % columns : cell / columns;
  }

  /// On a plain grid, the place along its line.
  [[nodiscard]] std::string name(std::uint64_t cell) const {
    const std::uint64_t columns = page_.rules().shape().columns;
    return is_plain ? std::to_string((plan_.by_columns ? cell / columns : cell % columns) + 1)
                    : page_.light_name(cell);
  }

  [[nodiscard]] std::string names(const std::vector<std::uint64_t>& cells) const {
    std::vector<std::string> items;
    items.reserve(cells.size());
    for (const std::uint64_t cell : cells) {
      items.push_back(name(cell));
    }
    return items.empty() ? "none" : in_words(items);
  }

  /// Never cut short.
  [[nodiscard]] std::string presses(const std::vector<Press>& list) const {
    std::string text;
    for (const Press press : list) {
      text += (text.empty() ? "" : ", ") + name(press.button) + page_.times(press.times);
    }
    return text.empty() ? "none" : text;
  }

  [[nodiscard]] std::string sentence(const std::vector<Press>& list) const {
    std::string text = presses(list);
    const std::size_t comma = text.rfind(", ");
    return comma == std::string::npos ? text : text.replace(comma, 2, " and ");
  }

  [[nodiscard]] std::string how_to_chase() const {
    const Shape shape = page_.rules().shape();
    return fmt::format(
        "{}, wherever a light is {}, press the button {}{}{}",
        std::min(shape.rows, shape.columns) == 1 ? "light by light" : line + " by " + line,
        page_.wrong(), below, page_.is_binary() ? "" : " until it is right",
        is_plain ? "" : ", but skip the " + last);
  }

  /// Which buttons and lights take the place of the first and last lines.
  [[nodiscard]] std::string define_ends() const {
    return fmt::format(
        "The open buttons are those that chase no light: {}. The last lights are those that no "
        "button chases: {}.{}",
        names(plan_.starters), names(plan_.last_lights), page_.naming());
  }

  std::string line;
  std::string below;
  std::string order;
  std::string first;
  std::string in_first;
  std::string last;
  bool is_plain = false;

 private:
  const LessonPage& page_;
  const ChasePlan& plan_;
};

bool is_all_zero(const std::vector<int>& numbers) {
  return std::all_of(numbers.begin(), numbers.end(), [](int number) { return number == 0; });
}

void teach_forcing(LessonPage& page, const ChasePlan& plan, const ChaseWords& words) {
  const std::string choices = power_text(page.rules().states(), plan.starters.size());
  const Shape shape = page.rules().shape();
  if (std::min(shape.rows, shape.columns) == 1 && plan.starters == std::vector<std::uint64_t>{0}) {
    page.section("The first button decides the rest");
    page.say(
        fmt::format("Settle how often to press the first button. Now the first light can be "
                    "changed only by the button {}, "
                    "so that one is forced, and so on to the end. The first button alone stays "
                    "open, with {} choices.",
                    words.below, choices));
    return;
  }
  if (words.is_plain) {
    page.section(fmt::format("The {} decides the rest", words.first));
    page.say(fmt::format(
        "Settle the presses in {0} 1. Now each light in that {0} can be changed only by the button "
        "{1}, so {0} 2 is forced. That forces the next {0}, and so on. Only the {2} ways to press "
        "the first {0} are left to choose from.{3}",
        words.line, words.below, choices,
        plan.by_columns ? " (Rows would do too, but here the columns are shorter.)" : ""));
    return;
  }
  page.section("A few buttons decide the rest");
  page.say(fmt::format(
      "Go {0} by {0}. Once a {0} is settled, most of its lights can be put right in only one way: "
      "each by the button {1}. That is chasing. {2}",
      words.line, words.below, words.define_ends()));
  page.say(fmt::format("So only the open buttons are left to choose, and the choices number {}.",
                       choices));
}

void show_chase_steps(LessonPage& page, const ChaseWords& words, const Board& start,
                      std::span<const Step> steps, const Step* fix) {
  const auto caption = [&](const Step& step) {
    return &step == fix ? "Press the fix"
                        : fmt::format("Press in {} {}", words.line,
                                      words.line_of(step.presses[0].button) + 1);
  };
  if (!page.steps(start, steps, caption, fix == nullptr ? "After the chase" : "Solved")) {
    page.say("The steps are too large to draw here; --json has the board after each.");
  }
}

void teach_leftover(LessonPage& page, const Chase& chase, const ChaseWords& words) {
  page.section(fmt::format("What the {} say{}", words.last,
                           words.is_plain || chase.leftover.size() == 1 ? "s" : ""));
  if (is_all_zero(chase.leftover)) {
    page.say(chase.fix.empty()
                 ? "Nothing is left over, so the chase alone has solved the board."
                 : fmt::format("Nothing is left over, so the chase alone has solved the board. But "
                               "other presses {} leave nothing over either, and the answer "
                               "starts with those.",
                               words.in_first));
    return;
  }
  std::vector<std::uint64_t> wrong;
  for (std::size_t light = 0; light < chase.leftover.size(); ++light) {
    if (chase.leftover[light] != 0) {
      wrong.push_back(chase.plan.last_lights[light]);
    }
  }
  page.say(fmt::format(
      "{}{} {} {} still {}, so leaving the {} alone was the wrong choice. A press there, chased "
      "through, always has the same effect on the {}, whatever the board. So look for presses "
      "whose "
      "effects cancel the leftover.",
      words.is_plain ? fmt::format("In the {}, light", words.last) : "Light",
      wrong.size() == 1 ? "" : "s", words.names(wrong), wrong.size() == 1 ? "is" : "are",
      page.wrong(), words.first, words.last));
  const std::string leftover = page.digits(chase.leftover);
  if (chase.fix_effects.empty() || chase.fix.size() > kMostEffectsShown ||
      leftover.size() + 32 > page.screen().width) {
    return;
  }
  LessonRows rows{{words.is_plain ? "left over" : words.last, leftover}};
  for (std::size_t press = 0; press < chase.fix.size(); ++press) {
    rows.emplace_back("+ button " + words.presses({chase.fix[press]}),
                      page.digits(chase.fix_effects[press]));
  }
  rows.emplace_back("= in the end", page.digits(std::vector<int>(chase.leftover.size())));
  page.table(rows);
  page.say(page.is_binary()
               ? fmt::format("A 1 is a light that is {}, or that gets flipped. Two 1s cancel.",
                             page.wrong())
               : fmt::format("The first line is each light's excess, and sums are modulo {}. {}",
                             page.rules().states(), page.define_excess()));
}

/// Where a player can read a leftover off the board, it is given as the lights show it.
LessonRows complete_card(const LessonPage& page, const ChaseTable& table, const ChaseWords& words) {
  LessonRows rows{{words.last, words.is_plain ? "press " + words.in_first : "press"}};
  for (const ChaseTable::Line& line : table.lines) {
    std::vector<int> shown = line.leftover;
    for (std::size_t light = 0; !page.rules().spec().same && light < shown.size(); ++light) {
      shown[light] =
          (shown[light] + page.goal_at(table.plan.last_lights[light])) % page.rules().states() +
          page.puzzle().first_state;
    }
    rows.emplace_back(page.digits(shown), words.presses(line.presses));
  }
  return rows;
}

/// The excess of the light that a line serves.
std::vector<int>::const_iterator lead_of(const ChaseTable::Line& line) {
  return std::find_if(line.leftover.begin(), line.leftover.end(),
                      [](int excess) { return excess != 0; });
}

LessonRows card_per_light(const ChaseTable& table, const ChaseWords& words) {
  LessonRows rows{{words.last, words.is_plain ? "press " + words.in_first : "press"}};
  for (const ChaseTable::Line& line : table.lines) {
    const auto lead = lead_of(line);
    rows.emplace_back("light " + words.name(table.plan.last_lights[lead - line.leftover.begin()]) +
                          (*lead == 1 ? "" : fmt::format(", per {}", *lead)),
                      words.presses(line.presses));
  }
  return rows;
}

std::string how_to_use_card(const LessonPage& page, const ChaseTable& table,
                            const ChaseWords& words) {
  if (table.complete) {
    return fmt::format(
        "Find the {} below, press the buttons beside it, and chase again.{}", words.last,
        page.is_binary() && !page.rules().spec().same ? " A 1 is a light that is on." : "");
  }
  const bool has_multiples = std::any_of(table.lines.begin(), table.lines.end(),
                                         [](const auto& line) { return *lead_of(line) > 1; });
  const std::string how_often =
      page.is_binary() ? ""
                       : fmt::format(" Press a line as often as that light's excess{}.",
                                     has_multiples ? ", divided by n where it says \"per n\"" : "");
  if (!table.independent) {
    return fmt::format(
        "Find the first light below that is wrong, press its line, and chase again. Repeat until "
        "none is.{}",
        how_often);
  }
  return fmt::format("For each light below that is {}, press its line.{} Then chase once more.{}",
                     page.wrong(), how_often,
                     page.is_binary() ? " A button named twice needs no press." : "");
}

std::string card_caveat(const LessonPage& page, const ChaseTable& table) {
  Factored all;
  all.multiply(page.rules().states(), table.plan.last_lights.size());
  if (all == table.leftovers) {
    return "Every board can be solved this way.";
  }
  return fmt::format(
      "If {}, {}.",
      table.complete ? "the chase leaves anything else" : "that does not put every light right",
      page.rules().spec().same ? "that state cannot be reached: try another"
                               : "the board has no solution");
}

}  // namespace

void teach_chase(LessonPage& page, const Explanation& explanation) {
  const Chase& chase = *explanation.chase;
  const ChaseWords words(page, chase.plan);
  const std::span<const Step> steps = explanation.steps;
  const auto before = steps.first(chase.steps_before_fix);
  teach_forcing(page, chase.plan, words);

  page.section("Chase the lights");
  page.say(fmt::format("Leave the {} alone for now. Then, {}.{}", words.first, words.how_to_chase(),
                       !steps.empty() && before.empty() ? " Here that takes no press." : ""));
  if (!before.empty()) {
    show_chase_steps(page, words, page.puzzle().board, before, nullptr);
  } else if (steps.empty()) {
    page.say("This board is too large to draw the chase; a smaller one shows each step.");
  }
  teach_leftover(page, chase, words);
  if (chase.fix.empty()) {
    return;
  }
  page.section("The fix");
  page.say(chase.fix.size() > 100
               ? fmt::format("Press {} buttons in the {}, which --json lists, and chase again.",
                             chase.fix.size(), words.first)
               : fmt::format("{}{} {}. Then chase again.",
                             words.is_plain ? fmt::format("In the {}, press button", words.first)
                                            : "Press button",
                             chase.fix.size() == 1 ? "" : "s", words.sentence(chase.fix)));
  if (!steps.empty()) {
    show_chase_steps(page, words, before.empty() ? page.puzzle().board : before.back().board,
                     steps.subspan(before.size()), &steps[before.size()]);
  }
}

void list_chased_solutions(LessonPage& page, const Explanation& explanation) {
  const ChasePlan& plan = explanation.chase->plan;
  const ChaseWords words(page, plan);
  LessonRows rows{{"in all", "presses " + words.in_first}};
  for (const Answer& solution : explanation.solutions) {
    std::vector<Press> presses;
    for (const std::uint64_t starter : plan.starters) {
      if (const int times = solution.presses.at(starter); times != 0) {
        presses.push_back({starter, times});
      }
    }
    rows.emplace_back(count_presses(solution.count), words.presses(presses));
    if (solution.goal_state) {
      rows.back().second +=
          fmt::format(" (all end at {})", *solution.goal_state + page.puzzle().first_state);
    }
  }
  page.say(
      fmt::format("Every solution is a choice for the {}, chased through. Only {} of the choices "
                  "leave nothing over, and none of those is shorter:",
                  words.first, explanation.solutions.size()));
  page.table(rows);
}

std::string card_text(const Puzzle& puzzle, const ChaseTable& table, const Screen& screen) {
  const bool same = puzzle.rules.spec().same;
  // Under `same` the player chooses the goal, so no words may assume one.
  const Goal goal = same ? Goal{.board = Board({1, 1})} : puzzle.goal;
  LessonPage page(puzzle, goal, screen);
  const ChaseWords words(page, table.plan);
  const Shape shape = puzzle.rules.shape();
  page.title(fmt::format("The chase table for {}x{}", shape.rows, shape.columns));
  page.say(fmt::format("{}Chase the lights: {}. {}",
                       same ? "Choose the state that every light is to reach. " : "",
                       words.how_to_chase(),
                       words.is_plain ? fmt::format("Lights and buttons count {}.", words.order)
                                      : words.define_ends()));
  if (table.lines.empty()) {
    page.say("That is all: no press changes what a chase leaves, so there is nothing to look up. " +
             card_caveat(page, table));
    return page.text();
  }
  const bool needs_excess = table.complete ? same : !page.is_binary();
  page.say(fmt::format("{}{}{}", how_to_use_card(page, table, words),
                       table.complete && same ? " The numbers are each light's excess." : "",
                       needs_excess ? " " + page.define_excess() : ""));
  if (!page.table(table.complete ? complete_card(page, table, words)
                                 : card_per_light(table, words))) {
    page.say(fmt::format("Its {} are too long to show here: add > table.txt to save them.",
                         counted(table.lines.size(), "line")));
  }
  page.say((page.is_binary() ? ""
                             : fmt::format("After a button, {} means press it twice. ",
                                           glyph(screen, "×2", "x2"))) +
           card_caveat(page, table) +
           " The table finds a solution; for the fewest presses, use lightsout solve.");
  return page.text();
}

}  // namespace lightsout::cli
