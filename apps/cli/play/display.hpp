#pragma once

#include <cstdint>

#include "cli/play/frame.hpp"
#include "cli/play/session.hpp"

namespace lightsout::cli {

/// What a screen of this size shows, with the cursor on a button.
[[nodiscard]] Frame frame_of(const Session& session, std::uint64_t cursor, Spot size,
                             bool has_unicode);

}  // namespace lightsout::cli
