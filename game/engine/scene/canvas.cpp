#include "game/engine/scene/canvas.h"

#include <algorithm>

namespace fracas {

Argb faded(Argb colour, float opacity)
{
    return mixed(colour & 0x00ffffff, colour, opacity);
}

Argb mixed(Argb from, Argb to, float share)
{
    const auto weight = static_cast<Argb>(std::clamp(share, 0.0F, 1.0F) * 256);
    Argb result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= ((from >> shift & 0xff) * (256 - weight) + (to >> shift & 0xff) * weight) >> 8 << shift;
    return result;
}

} // namespace fracas
