#include "app/room/level_picture.h"

#include "game/engine/render/tile_painter.h"

namespace fracas {
namespace {

constexpr int kPictureSide = 768;
// Smaller tiles are no more than their mean colour, which is much quicker to draw.
constexpr int kLeastCellPixels = 4;

} // namespace

LevelPicture pictureOf(const Level& level, const ContentPack& pack)
{
    Result<TileWorld> world = unpackTileWorld(pack);
    if (!world) {
        const Overview overview = level.overview();
        const QImage cells(reinterpret_cast<const uchar*>(overview.argb.data()), overview.width,
                           overview.height, QImage::Format_ARGB32);
        return {cells.copy(), cells.size(), overview.projection};
    }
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
