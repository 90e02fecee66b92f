#include <fmt/core.h>

#include <ostream>
#include <sstream>

#include "base/text.hpp"
#include "formats/json.hpp"
#include "lightsout/read.hpp"
#include "lightsout/write.hpp"

namespace lightsout {

void write_preset(std::ostream& output, const Preset& preset) {
  std::string faces;
  for (const std::string& face : preset.faces) {
    (faces += faces.empty() ? "" : ",") += json_string(face);
  }
  std::string places;
  for (const LightPlace& place : preset.places) {
    places += fmt::format(R"({}{{"cell": {}, "x": {}, "y": {}}})", places.empty() ? "" : ",",
                          place.cell, place.x, place.y);
  }
  std::ostringstream puzzle;
  write_puzzle(puzzle, puzzle_of_rules({.rules = {.preset = preset.name}}), Format::json);
  output << fmt::format(
      R"({{"name": {}, "summary": {}, "order": {}, "rows": {}, "columns": {}, "any_length": {}, )"
      R"("light": "{}", "faces": [{}], "places": [{}], "puzzle": {}}})"
      "\n",
      json_string(preset.name), json_string(preset.summary), json_string(preset.order),
      preset.shape.rows, preset.shape.columns, preset.any_length, name_of(preset.light_shape),
      faces, places, trimmed(puzzle.str()));
}

}  // namespace lightsout
