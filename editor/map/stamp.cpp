#include "editor/map/stamp.h"

#include <QClipboard>
#include <QDataStream>
#include <QGuiApplication>
#include <QHashFunctions>
#include <QMimeData>

namespace fracas::editor {
namespace {

constexpr auto kMimeType = "application/x-fracas-tiles-1";

QPoint turnedCell(QPoint cell, QSize size, Turn turn)
{
    const int right = size.width() - 1 - cell.x(), below = size.height() - 1 - cell.y();
    const std::array<QPoint, 4> images{
        {{right, cell.y()}, {cell.x(), below}, {below, cell.x()}, {cell.y(), right}}};
    return images[static_cast<int>(turn)];
}

// A quarter turn is a diagonal flip and then a straight one. The diagonal flip comes first in a gid, so
// another one after the straight flips makes those change places.
quint32 turnedGid(quint32 gid, Turn turn)
{
    if (gid == 0)
        return 0;
    if (turn >= Turn::Right) {
        const bool differ = ((gid & kFlipHorizontal) != 0) != ((gid & kFlipVertical) != 0);
        gid ^= kFlipDiagonal | (differ ? kFlipHorizontal | kFlipVertical : 0);
    }
    return gid ^ (turn == Turn::FlipAcross || turn == Turn::Right ? kFlipHorizontal : kFlipVertical);
}

int layerFor(const MapDocument& map, const Stamp::Sheet& sheet, int currentLayer)
{
    if (sheet.number >= 0 && sheet.number < map.tileLayerCount() &&
        map.tileLayer(sheet.number).name == sheet.layer)
        return sheet.number;
    for (int layer = 0; layer < map.tileLayerCount() && !sheet.layer.isEmpty(); ++layer) {
        if (map.tileLayer(layer).name == sheet.layer)
            return layer;
    }
    return currentLayer;
}

int wrapped(int value, int period)
{
    return (value % period + period) % period;
}

} // namespace

Stamp Stamp::turned(Turn turn) const
{
    Stamp image{turn >= Turn::Right ? size.transposed() : size, sheets};
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        Region(QRect({}, size)).forEach([&](int x, int y) {
            const QPoint to = turnedCell({x, y}, size, turn);
            image.sheets[i].gids[to.y() * image.size.width() + to.x()] =
                turnedGid(sheets[i].gids[y * size.width() + x], turn);
        });
    }
    return image;
}

Stamp Stamp::reflected(Reflection reflection) const
{
    const Stamp image = reflection.across ? turned(Turn::FlipAcross) : *this;
    return reflection.down ? image.turned(Turn::FlipDown) : image;
}

Region turnedInPlace(const Region& region, Turn turn)
{
    const QRect before = region.bounds();
    const QSize size = turn >= Turn::Right ? before.size().transposed() : before.size();
    const QPoint corner =
        before.topLeft() + QPoint((before.width() - size.width()) / 2, (before.height() - size.height()) / 2);
    Region image({corner, size}, false);
    region.forEach([&](int x, int y) {
        const QPoint to = corner + turnedCell(QPoint(x, y) - before.topLeft(), before.size(), turn);
        image.set(to.x(), to.y());
    });
    return image;
}

Stamp capture(const MapDocument& map, const Region& region, const std::vector<int>& layers)
{
    const QRect box = region.bounds();
    Stamp stamp{box.size()};
    for (const int layer : layers) {
        Gids gids(box.width() * box.height());
        region.forEach(
            [&](int x, int y) { gids[(y - box.y()) * box.width() + x - box.x()] = map.gidAt(layer, x, y); });
        if (gids.count(0) != gids.size())
            stamp.sheets.push_back(layers.size() == 1 ? Stamp::Sheet{{}, gids}
                                                      : Stamp::Sheet{map.tileLayer(layer).name, gids, layer});
    }
    return stamp;
}

void putDown(const MapDocument& map, CellWriter& writer, const Stamp& stamp, int currentLayer,
             const Region& region, QPoint corner, bool atRandom)
{
    const int width = stamp.size.width();
    for (const Stamp::Sheet& sheet : stamp.sheets) {
        const int layer = layerFor(map, sheet, currentLayer);
        if (layer < 0 || !map.tileLayer(layer).isOpen())
            continue;
        std::vector<int> columns;
        for (int x = region.bounds().left(); x <= region.bounds().right(); ++x)
            columns.push_back(wrapped(x - corner.x(), width));
        int row = INT_MIN, rowStart = 0;
        region.forEach([&](int x, int y) {
            if (std::exchange(row, y) != y)
                rowStart = wrapped(y - corner.y(), stamp.size.height()) * width;
            const quint32 gid = sheet.gids[atRandom ? qHash(qint64{y} << 32 | x) % sheet.gids.size()
                                                    : rowStart + columns[x - region.bounds().left()]];
            if (gid != 0)
                writer.set(layer, x, y, gid);
        });
    }
}

void copyToClipboard(const MapDocument& map, const Stamp& stamp)
{
    QMap<quint32, QString> tilesets;
    for (const auto& [firstGid, tileset] : map.library().catalog().tilesets())
        tilesets[firstGid] = tileset.root.value("name");
    QList<std::pair<std::pair<QString, int>, Gids>> sheets;
    for (const Stamp::Sheet& sheet : stamp.sheets)
        sheets.append({{sheet.layer, sheet.number}, sheet.gids});
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << stamp.size << tilesets << sheets;
    auto* data = new QMimeData;
    data->setData(kMimeType, bytes);
    QGuiApplication::clipboard()->setMimeData(data);
}

bool clipboardHasTiles()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(kMimeType);
}

Stamp stampFromClipboard(const MapDocument& map)
{
    Stamp stamp;
    QMap<quint32, QString> theirs;
    QList<std::pair<std::pair<QString, int>, Gids>> sheets;
    QDataStream stream(clipboardHasTiles() ? QGuiApplication::clipboard()->mimeData()->data(kMimeType)
                                           : QByteArray());
    stream >> stamp.size >> theirs >> sheets;
    QMultiMap<QString, quint32> ours;
    for (const auto& [firstGid, tileset] : map.library().catalog().tilesets())
        ours.insert(tileset.root.value("name"), firstGid);
    const auto translated = [&](quint32 gid) -> quint32 {
        auto tileset = theirs.upperBound(gid & tiled::kGidMask);
        if (tileset == theirs.begin())
            return 0;
        --tileset;
        if (!ours.contains(*tileset))
            return 0;
        return ours.contains(*tileset, tileset.key()) ? gid : gid - tileset.key() + ours.value(*tileset);
    };
    for (auto& [layer, gids] : sheets) {
        for (quint32& gid : gids)
            gid = map.library().cellOf(translated(gid)) == 0 ? 0 : translated(gid);
        if (!stamp.size.isEmpty() && gids.size() == qint64{stamp.size.width()} * stamp.size.height() &&
            gids.count(0) != gids.size())
            stamp.sheets.push_back({layer.first, gids, layer.second});
    }
    return stamp;
}

} // namespace fracas::editor
