// Why a match is being played, which decides how it may be left.
#pragma once

#include <cstdint>

namespace fracas {

enum class MatchPurpose : std::uint8_t {
    Ordinary,
    Bout,  // a game's own screens wait for its outcome, so it cannot be changed or cut short
    Trial, // of what is being edited: Esc leaves it
};

} // namespace fracas
