// Decodes PCX. SDL2_image 2.6 knows only version 5, has no packed 2-bit or 4-bit pixels, and garbles the last
// columns of a planar image whose width is not a multiple of eight.
#pragma once

#include "game/engine/core/image.h"
#include "game/engine/core/result.h"

namespace fracas {

bool isPcx(ByteView file);
Result<Image> decodePcx(ByteView file);

} // namespace fracas
