#pragma once

#include <memory>

#include "formats/description.hpp"
#include "formats/grid.hpp"
#include "formats/json.hpp"

namespace lightsout {

/// A list of rows, a flat list of cells, or a string that holds a text board. The source keeps the
/// document alive.
[[nodiscard]] GridSource json_grid(std::shared_ptr<const JsonDocument> document,
                                   const JsonValue& value);

/// The document is an object with a puzzle's keys. It need not have a board.
[[nodiscard]] Description describe_json(const std::shared_ptr<const JsonDocument>& document);

}  // namespace lightsout
