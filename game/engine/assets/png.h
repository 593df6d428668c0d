// Bounds the work that a PNG file can give libpng, which inflates every text and profile, and goes on
// inflating pixels long after the picture is full.
#pragma once

#include "game/engine/core/bits.h"
#include "game/engine/core/result.h"

namespace fracas {

bool isPng(ByteView file);
// The file with only the chunks that make its pixels. Other damage is left for the decoder to find.
Result<Bytes> essentialsOfPng(ByteView file);

} // namespace fracas
