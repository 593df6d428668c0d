#include "app/room/level_picture.h"

#include "game/engine/render/art_library.h"
#include "game/engine/render/tile_painter.h"
#include "game/engine/scene/game_view.h"

#include <QPainter>

namespace fracas {
namespace {

constexpr int kPictureSide = 768;
// Smaller tiles are no more than their mean colour, which is much quicker to draw.
constexpr int kLeastCellPixels = 4;

QImage paintScenery(std::span<const Sprite> sprites)
{
    const float scale = kPictureSide / sprites.front().size.x;
    QImage picture(kPictureSide, qRound(sprites.front().size.y * scale), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::black);
    QPainter painter(&picture);
    for (const Sprite& sprite : sprites) {
        QRectF place({}, QSizeF(sprite.size.x, sprite.size.y) * scale);
        place.moveCenter(QPointF(sprite.centre.x, sprite.centre.y) * scale);
        paintSprite(painter, sprite, place.toAlignedRect());
    }
    return picture;
}

LevelPicture pictureWithoutTiles(const Overview& overview, std::span<const Sprite> scenery)
{
    const QImage cells(reinterpret_cast<const uchar*>(overview.argb.data()), overview.width, overview.height,
                       QImage::Format_ARGB32);
    const QSize size = cells.size().scaled(kPictureSide, kPictureSide, Qt::KeepAspectRatio);
    return {scenery.empty() ? scaledCrisply(cells.copy(), size) : paintScenery(scenery), cells.size(),
            overview.projection};
}

} // namespace

LevelPicture pictureOf(const Level& level, const ContentPack& pack, const ViewInfo* view)
{
    Result<TileWorld> world = unpackTileWorld(pack);
    if (!world)
        return pictureWithoutTiles(level.overview(),
                                   view && view->scenery ? view->scenery(pack) : std::vector<Sprite>());
    const QSize extent(world->map.width, world->map.height);
    const int cellPixels = kPictureSide / std::max(extent.width(), extent.height());
    TilePainter painter(std::make_shared<const TileWorld>(std::move(*world)),
                        std::max(cellPixels, kLeastCellPixels));
    if (cellPixels < kLeastCellPixels)
        return {painter.miniature(
                    extent.scaled(kPictureSide, kPictureSide, Qt::KeepAspectRatio).expandedTo({1, 1})),
                extent};
    return {painter.paint(QRect({}, extent), {}, 0).ground, extent};
}

} // namespace fracas
