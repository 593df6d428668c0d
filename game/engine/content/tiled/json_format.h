// Tiled's JSON files: maps (.tmj), tilesets (.tsj) and templates (.tj), translated to and from the shape of
// TMX.
#pragma once

#include "game/engine/content/tiled/element.h"

class QIODevice;

namespace fracas::tiled {

Result<Element> readJson(const QByteArray& text, const QString& file);
void writeJson(QIODevice& device, const Element& root);

} // namespace fracas::tiled
