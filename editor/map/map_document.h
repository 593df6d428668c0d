// A tile map that is being edited. The tree of its Tiled file is the truth, so that saving loses nothing; the
// layers, objects and picture that the views need follow from it.
#pragma once

#include "editor/document/document.h"
#include "editor/map/cell_writer.h"
#include "editor/map/map_tree.h"
#include "editor/map/tile_library.h"
#include "game/engine/scene/scene.h"

namespace fracas::editor {

struct MapLayer {
    enum class Type : std::uint8_t { Tiles, Objects, Image };

    Type type = Type::Tiles;
    QString name;
    Place place;
    bool visible = true;
    bool locked = false;
    int tileLayer = -1; // its number among the tile layers, as a CellWriter and the TileWorld count

    bool isOpen() const { return visible && !locked; }
};

// An object of an object layer.
struct MapThing {
    Place place;
    int layer = 0;
    QString type; // as the games read it
    QString team;
    QRectF box; // in cells
};

// The games that play on tile maps.
std::vector<const Rules*> mapGames();

class MapDocument : public Document {
    Q_OBJECT
public:
    using Painting = std::function<void(CellWriter&)>;

    const tiled::TiledFile& file() const { return m_file; }
    const TileLibrary& library() const { return *m_library; }
    std::shared_ptr<const TileWorld> world() const { return m_world; }
    QSize size() const { return m_area.size(); }
    QRect bounds() const { return {{}, size()}; }
    QSize tileSize() const { return {m_world->map.tileWidth, m_world->map.tileHeight}; }
    // In the file's pixels, for an object of that layer.
    QPointF pixelsOf(QPointF cell, int layer) const;
    // From the bottom.
    const std::vector<MapLayer>& layers() const { return m_layers; }
    int tileLayerCount() const { return static_cast<int>(m_cells.size()); }
    const MapLayer& tileLayer(int number) const { return m_layers[m_tileLayers[number]]; }
    const Gids& gidsOf(int tileLayer) const { return *m_cells[tileLayer]; }
    quint32 gidAt(int tileLayer, int x, int y) const
    {
        return m_cells[tileLayer]->constData()[y * m_area.width() + x];
    }
    const std::vector<MapThing>& things() const { return m_things; }
    // The cell at 0,0 of the match that was last prepared. An infinite map is cut down to be played.
    QPoint playedCorner() const { return m_playedCorner; }

    void paint(const QString& label, const Painting& painting, Gesture gesture = Gesture::None);
    // Any other change. One that leaves the map unreadable is not made.
    Result<> reshape(const QString& label, const std::function<void(Element&)>& change,
                     Gesture gesture = Gesture::None);
    // Shows in world() what a painting would do, until the next preview or change. It may be empty.
    void preview(const Painting& painting);

    const Rules& game() const override;
    QByteArray snapshot() const override { return snapshotJob()(); }
    std::vector<Problem> check() const override { return checkJob()(); }
    std::function<QByteArray()> snapshotJob() const override;
    std::function<std::vector<Problem>()> checkJob() const override;

signals:
    // Just before changed(), when more than cells has changed.
    void reshaped();

protected:
    Result<> restore(const QByteArray& content, const QString& origin) override;
    Result<> read(const QString& path) override;
    Result<> write(const QString& path) override;
    Result<Playable> playable() const override;

private:
    class Edit;
    struct Derived;
    // Of tilesets that cannot be read. Only a fresh look reads again those that have been read.
    enum class Faults : std::uint8_t { Ignored, Refused, RefusedAfresh };

    Result<> take(tiled::TiledFile file);
    Result<Derived> derive(const tiled::TiledFile& file, Faults faults) const;
    void install(tiled::TiledFile& file, Derived derived);
    void showLayers(std::vector<TileLayer> looks, const std::vector<Gids>& before);
    void show(const std::vector<CellPatch::Span>& spans);

    tiled::TiledFile m_file; // its path stays what it was when it was read: the history's references need it
    std::shared_ptr<const TileLibrary> m_library;
    std::shared_ptr<TileWorld> m_world;
    QRect m_area;
    std::vector<MapLayer> m_layers;
    std::vector<QPointF> m_offsets; // of each layer, in pixels
    std::vector<int> m_tileLayers;
    std::vector<Gids*> m_cells;
    std::vector<MapThing> m_things;
    std::vector<CellPatch::Span> m_previewed;
    mutable QPoint m_playedCorner;
};

} // namespace fracas::editor
