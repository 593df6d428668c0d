// The docks that show a map's layers, and all of it in miniature.
#pragma once

#include "editor/map/map_view.h"
#include "game/engine/render/tile_painter.h"

class QListWidget;
class QListWidgetItem;

namespace fracas::editor {

class LayerList : public QWidget {
    Q_OBJECT
public:
    explicit LayerList(MapTools& tools);

    // With Tiled's shortcuts; for the menu too.
    const QList<QAction*>& commands() const { return m_commands; }
    // Changes the current layer's element.
    void edit(const QString& label, const std::function<void(Element&)>& change);

private:
    void follow();
    void takeEdit(const QListWidgetItem* item);
    void add(bool copy);
    void shift(int by);
    void change(const QString& label, const std::function<Place(Element&)>& change);
    int layerOf(int row) const;

    MapTools& m_tools;
    MapDocument& m_map;
    QListWidget* m_list;
    QList<QAction*> m_commands;
};

class Minimap : public QWidget {
    Q_OBJECT
public:
    Minimap(const MapDocument& map, MapView& view);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QTransform toPixels() const;

    const MapDocument& m_map;
    MapView& m_view;
    std::shared_ptr<const TileWorld> m_world;
    std::optional<TilePainter> m_painter;
    QImage m_picture;
    QTimer m_stale;
};

} // namespace fracas::editor
