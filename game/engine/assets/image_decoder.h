// The entry point of the assets module, which turns the bytes of an image file into plain pixels.
#pragma once

#include "game/engine/core/image.h"
#include "game/engine/core/result.h"

// The format is told from the bytes; `ending` decides only for TGA, which has no signature.
// The error has no file: the caller knows which it read.
extern "C" void fracasDecodeImage(fracas::ByteView file, const char* ending,
                                  fracas::Result<fracas::Image>& image);
