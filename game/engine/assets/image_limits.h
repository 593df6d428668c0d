// The size to which every decoder holds an image.
#pragma once

#include "game/engine/core/image.h"
#include "game/engine/core/phrase.h"

namespace fracas {

inline Phrase imageTooLarge()
{
    return Phrase::tr("the image is too large: the limits are 8192 pixels a side and 4096x4096 in all");
}

constexpr bool imageFits(int width, int height)
{
    return width <= Image::kMaxSide && height <= Image::kMaxSide &&
           std::size_t{4} * width * height <= kMaxPackBytes;
}

} // namespace fracas
