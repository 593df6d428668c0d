// Composes a tile map's layers into images at the screen's scale.
#pragma once

#include "game/engine/scene/scene.h"

#include <QImage>
#include <map>
#include <optional>
#include <unordered_map>

class QPainter;

namespace fracas {

struct PaintedCells {
    QImage ground;                    // opaque
    QImage overhead;                  // null if there is nothing
    std::int64_t staleAt = INT64_MAX; // when one of its animated tiles next changes
};

class TilePainter {
public:
    TilePainter(std::shared_ptr<const TileWorld> world, int cellPixels);

    // `cells` may lie beyond the map's edge, where there is only its background.
    PaintedCells paint(QRect cells, std::span<const Gap> gaps, std::int64_t milliseconds);
    QImage miniature(QSize size);
    // The cells on which the tile in that place may show.
    QRect coveredBy(const Gap& gap) const;

private:
    QImage meanColours(QRect cells, QSize size);
    QRect standingIn(QRect cells, int layer) const;
    QPoint toPixels(int x, int y) const;
    QPoint sizeOf(Cell tile) const;
    // Gives the number of pixels that it drew.
    qint64 drawTile(QPainter& painter, QRect painted, QPoint cell, Cell tile, const TileLayer& layer);
    const QImage& sheet(int number);
    const QImage& tileImage(Cell tile, Argb tint);

    std::shared_ptr<const TileWorld> m_world;
    int m_cellPixels;
    int m_reach = 0;                                         // how many cells a tile can stick out of its own
    std::map<std::pair<std::string, bool>, QImage> m_sheets; // tilesets may share one
    std::unordered_map<std::uint64_t, QImage> m_tiles;
    std::map<Argb, std::vector<std::optional<QRgb>>> m_means; // by tint, then by kind plus one
    qsizetype m_tileBytes = 0;
    qint64 m_scalingLeft; // in pixels; without any, a tile that has no image yet is left out
};

} // namespace fracas
