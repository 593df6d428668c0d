// The map as the games draw it, with the editor's marks on it. It scrolls and zooms as Tiled does.
#pragma once

#include "editor/map/tools.h"
#include "editor/widgets/keyboard.h"
#include "editor/widgets/scene_view.h"

#include <QHash>

namespace fracas::editor {

struct TrialReport;

class MapView : public SceneView {
    Q_OBJECT
public:
    struct Shown {
        bool grid = true;
        bool terrain = false;
        bool deaths = false;
    };

    explicit MapView(MapTools& tools);

    void setShown(bool Shown::*what, bool shown);
    void setDeaths(const TrialReport& report);
    // Outlines the cells until the next click, and scrolls to them.
    void pointOut(QRectF cells);

    QRectF visibleCells() const { return {cellAt({}), cellAt(QPointF(width(), height()))}; }
    QPointF pixelOf(QPointF cell) const;
    void centreOn(QPointF cell);
    void zoomBy(int steps) { zoomAbout(steps, QRectF(rect()).center()); }
    void zoomToTiles();
    // It then goes on fitting as the view or the map changes size, until it is scrolled or zoomed.
    void fit();

signals:
    void moved();
    void pointedAt(QPoint cell);

protected:
    bool event(QEvent* event) override;
    void compose(Scene& scene) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    qreal cellSize() const { return m_cellPixels / devicePixelRatioF(); }
    QPointF cellAt(QPointF pixel) const;
    void zoomAbout(int steps, QPointF pixel);
    void holdSpace(bool held);
    CellCursor::Hand cursorHand();

    MapTools& m_tools;
    const MapDocument& m_map;
    CellCursor m_cursor;
    Shown m_shown;
    QPointF m_centre;
    int m_cellPixels = 16; // real ones
    bool m_fitting = true;
    bool m_spaceHeld = false;
    std::optional<QPointF> m_grabbed; // the cell by which the view is being dragged
    int m_wheel = 0;
    QRectF m_pointedOut;
    std::optional<topdown::TerrainGrid> m_terrain;
    QHash<QPoint, float> m_heat;
};

} // namespace fracas::editor
