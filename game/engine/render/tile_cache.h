// Keeps the part of a tile map that is on screen composed, so that a frame only copies it.
#pragma once

#include "game/engine/render/copier.h"
#include "game/engine/render/quad_batch.h"
#include "game/engine/render/tile_painter.h"

#include <optional>

namespace fracas {

// The map is cut into square blocks, held in surfaces that wrap round as the view scrolls. A block is painted
// when it comes into view, when a tile in it breaks, and when an animation in it moves on. So neither the
// map's size nor its number of layers shows in the cost of a frame.
class TileCache {
public:
    TileCache(Gl& gl, std::shared_ptr<const TileWorld> world, int cellPixels, QSize windowSize);

    bool suits(const TileWorld* world, int cellPixels, QSize windowSize) const;
    TilePainter& painter() { return m_painter; }
    // `corner` is the map's pixel in the top left corner of the window.
    void update(const Playfield& field, QPoint corner);
    void copyGround(Copier& copier, QPoint window, QSize targetSize) const;
    void drawOverhead(QuadBatch& batch, QPoint window) const;

private:
    struct Slot {
        QPoint block;
        std::int64_t paintedAt = 0;
        std::int64_t staleAt = INT64_MIN;
        std::vector<QRect> overhead; // its parts that are not transparent
    };

    void noteGaps(const std::vector<Gap>& gaps);
    void noteEdits();
    void markStale(QRect cells);
    void repaint(Slot& slot, QPoint block, std::int64_t milliseconds);
    QPoint slotOf(QPoint block) const;

    Gl& m_gl;
    const TileWorld* m_world;
    TilePainter m_painter;
    int m_cellPixels;
    int m_blockCells;
    int m_blockPixels;
    QRect m_view; // in the map's pixels
    QSize m_slotCount;
    std::vector<Slot> m_slots;
    std::vector<Gap> m_gaps;
    Surface m_ground;
    std::optional<Surface> m_overhead;
    std::size_t m_editsSeen;
};

} // namespace fracas
