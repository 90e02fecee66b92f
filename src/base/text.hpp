#pragma once

#include <string>
#include <string_view>

namespace lightsout {

/// With ASCII letters in lower case.
[[nodiscard]] std::string lower_case(std::string_view text);

/// Without ASCII white space at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// A user's text for a message: in quotes, cut if long, and with control characters and bytes that
/// are not UTF-8 escaped, so that it cannot steer a terminal.
[[nodiscard]] std::string quoted_text(std::string_view text);

}  // namespace lightsout
