// A Tiled map, tileset or template as a document: loaded from XML or JSON, and saved to either without loss.
#pragma once

#include "game/engine/content/tiled/element.h"

namespace fracas::tiled {

struct TiledFile {
    QString path; // what the paths inside it are relative to
    Element root; // <map>, <tileset> or <template>
};

// Whether the name has an ending of one of Tiled's formats.
bool hasTiledEnding(const QString& path);

// Reads this one file, not those that it refers to. A map that is not orthogonal or is too large is refused.
Result<TiledFile> loadFile(const QString& path);
// Loads the tileset or template (`kind`) at `path`, which `reference` in the file `owner` asks for.
Result<TiledFile> loadReferenced(const QString& owner, const Element& reference, const QString& path,
                                 const QString& kind);
// The ending picks the format, and relative paths are rewritten for the new folder. Built-in tilesets and
// sheets are copied into a folder "tilesets" beside the file, because Tiled cannot look inside Fracas.
Result<> saveFile(const TiledFile& file, const QString& path);

} // namespace fracas::tiled
