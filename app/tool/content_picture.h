// Draws a map's visible tile layers exactly as Tiled's tmxrasterizer does, without a display.
#pragma once

#include "game/engine/core/result.h"

#include <QImage>

namespace fracas {

// Of a map, or of an image file.
Result<QImage> pictureOf(const QString& path);

} // namespace fracas
