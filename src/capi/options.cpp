#include "capi/options.hpp"

#include <locale>
#include <sstream>
#include <vector>

#include "base/resources.hpp"
#include "base/text.hpp"
#include "lightsout/limits.hpp"

namespace lightsout::capi {

Options::Options(std::string_view json, std::initializer_list<std::string_view> own_keys)
    : document_(parse_json({trimmed(json).empty() ? "{}" : std::string(json), "options"}, {})),
      object_(JsonValue(*document_)) {
  std::vector<std::string_view> keys = own_keys;
  keys.insert(keys.end(), {"preset", "pattern", "wrap", "states", "first_state", "reversible",
                           "goal", "locked", "buttons", "graph", "rows", "columns", "lit", "source",
                           "time_limit", "max_memory", "threads"});
  object_.allow_only(keys);
}

ReadOptions Options::reading() const {
  return {.name = text("source").value_or("puzzle"),
          .rules = {.pattern = text("pattern"),
                    .wrap = text("wrap"),
                    .states = number<int>("states", kMinStates, kMaxStates),
                    .first_state = number<int>("first_state", 0, 1),
                    .reversible = flag("reversible"),
                    .goal = source("goal"),
                    .locked = source("locked"),
                    .buttons = text("buttons"),
                    .graph = source("graph"),
                    .preset = text("preset")},
          .lit = text("lit").value_or(""),
          .limits = {.max_memory = number("max_memory", 1).value_or(0),
                     .threads = number<unsigned>("threads", 1, kMostThreads).value_or(0)}};
}

std::optional<Shape> Options::size() const {
  const auto rows = number("rows", 1, kMaxSide);
  const auto columns = number("columns", 1, kMaxSide);
  if (rows.has_value() != columns.has_value()) {
    throw Error("options", R"(a size needs both "rows" and "columns")");
  }
  return rows ? std::optional(Shape{*rows, *columns}) : std::nullopt;
}

std::optional<double> Options::time_limit() const {
  const auto value = find("time_limit");
  if (!value) {
    return std::nullopt;
  }
  // Not every standard library has from_chars for doubles, and the host may have set a locale.
  std::istringstream digits(value->is(JsonType::number) ? value->scalar_text() : "");
  digits.imbue(std::locale::classic());
  double seconds = 0;
  if (!(digits >> seconds) || seconds < 0) {
    value->expected("a number of seconds, or 0 for no limit");
  }
  return seconds;
}

std::optional<JsonValue> Options::find(std::string_view key) const { return object_.find(key); }

std::optional<bool> Options::flag(std::string_view key) const {
  const auto value = find(key);
  return value ? std::optional(value->boolean()) : std::nullopt;
}

std::optional<std::string> Options::text(std::string_view key) const {
  const auto value = find(key);
  return value ? std::optional(value->string()) : std::nullopt;
}

std::optional<Source> Options::source(std::string_view key) const {
  const auto value = find(key);
  if (!value) {
    return std::nullopt;
  }
  return Source{value->place(), value->is_container() ? value->dump() : value->scalar_text()};
}

}  // namespace lightsout::capi
