// Adds tilesets to a map, and says what their tiles do.
#pragma once

#include "editor/map/map_document.h"

#include <QImage>

namespace fracas::editor {

// How the tiles lie on an image, in pixels.
struct SheetCut {
    QSize tile;
    int margin = 0;
    int spacing = 0;
    std::optional<QRgb> transparent;

    QSize gridOn(QSize image) const;
    QRect tileAt(int column, int row) const;
};

Result<QImage> loadSheet(const QString& path);
// A PNG whose tiles have the map's size is used where it lies. Of any other image, a PNG with such tiles is
// made among the user's levels, as Tiled reads no PCX and neither it nor the games scale tiles.
Result<> importSheet(MapDocument& map, const QString& path, const SheetCut& cut);
// One of Tiled's.
Result<> addTilesetFile(MapDocument& map, const QString& path);

// As the `terrain` property has it; empty for none.
QString terrainWordOf(const MapDocument& map, quint32 gid);
// A tileset that is a file of its own is left alone: the map takes in a copy of it.
Result<> setTerrain(MapDocument& map, const std::vector<quint32>& gids, const QString& word);

} // namespace fracas::editor
