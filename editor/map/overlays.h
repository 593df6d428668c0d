// What the editor draws over a map, in cells.
#pragma once

#include "editor/map/tools.h"

#include <QHash>

namespace fracas::editor {

class Overlays {
public:
    // `pixel` is the length of a logical pixel.
    Overlays(Canvas& canvas, QRectF visible, float pixel)
        : m_canvas(canvas), m_visible(visible), m_pixel(pixel)
    {
    }

    void drawSurround(QSize map);
    void drawGrid(QSize map);
    void drawTerrain(const topdown::TerrainGrid& grid);
    void drawHeat(const QHash<QPoint, float>& heat);
    void drawMirrors(Symmetry symmetry, QSize map);
    void drawThings(const MapDocument& map, const std::vector<int>& chosen);
    void drawRegion(const Region& region, Argb colour, float fillOpacity);

private:
    void fill(QRectF cells, Argb colour);
    void frame(QRectF cells, float pixels, Argb colour);
    void write(const QString& text, QPointF centre, Argb colour, Argb plate);

    Canvas& m_canvas;
    QRectF m_visible;
    float m_pixel;
};

} // namespace fracas::editor
