// The docks from which the tools take their ink: terrains, and the tiles of the sheets.
#pragma once

#include "editor/map/tools.h"

#include <QListWidget>

class QComboBox;

namespace fracas::editor {

// What the terrain does in a match, such as "Water: stops players, not shots".
QString describeTerrain(std::optional<Terrain> terrain);

class TerrainPalette : public QListWidget {
    Q_OBJECT
public:
    explicit TerrainPalette(MapTools& tools);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();

    MapTools& m_tools;
    std::weak_ptr<const TileWorld> m_shown;
};

class TilePalette : public QWidget {
    Q_OBJECT
public:
    TilePalette(MapTools& tools, QAction* import);

    // Those that were last picked here, for as long as they are the stamp.
    std::vector<quint32> picked() const;

private:
    class Sheet;

    void follow();

    MapTools& m_tools;
    std::weak_ptr<const TileWorld> m_shown;
    QComboBox* m_tilesets;
    Sheet* m_sheet;
};

} // namespace fracas::editor
