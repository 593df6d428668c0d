// Tiled's XML files: maps (.tmx), tilesets (.tsx) and templates (.tx).
#pragma once

#include "game/engine/content/tiled/element.h"

class QIODevice;

namespace fracas::tiled {

Result<Element> readXml(QIODevice& device, const QString& file);
// JSON allows names and characters that XML does not. The error points at the first, in `file`.
Result<> checkFitsXml(const QString& file, const Element& element);
void writeXml(QIODevice& device, const Element& root);

} // namespace fracas::tiled
