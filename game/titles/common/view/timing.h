// Time, as views need it.
#pragma once

#include "game/engine/core/match.h"

#include <cmath>

namespace fracas {

// The share of a gap that closes in `seconds`, when most of it should within `lag`.
inline float easing(float seconds, float lag)
{
    return 1 - std::exp(-seconds / lag);
}

// The state that ends the tick in which a time lies.
inline Tick tickAfter(double time)
{
    return static_cast<Tick>(std::ceil(time));
}

} // namespace fracas
