// Image files as plain pixels. The decoders are in the assets module, which the first call loads.
#pragma once

#include "game/engine/core/image.h"
#include "game/engine/core/result.h"

#include <QStringList>

namespace fracas {

// Those of the formats that SDL2_image reads. Decoding goes by the bytes.
QStringList imageEndings();
bool hasImageEnding(const QString& path);

// `path` names the bytes in errors; it is not opened.
Result<Image> decodeImage(QByteArrayView bytes, const QString& path);
Result<Image> loadImage(const QString& path);

} // namespace fracas
