#include "game/engine/content/tiled/layout.h"

#include "game/engine/content/files.h"
#include "game/engine/content/tiled/objects.h"
#include "game/engine/content/tiled/tile_data.h"
#include "game/engine/core/phrase.h"

#include <cmath>

namespace fracas::tiled {
namespace {

constexpr std::size_t kMaxLeaves = 1024;

// The squares of 16x16 cells in which the block has tiles.
QRect occupiedArea(const Block& block)
{
    QRect occupied;
    const quint32* gid = block.element->gids.constData();
    for (int y = block.area.top(); y <= block.area.bottom(); ++y) {
        for (int x = block.area.left(); x <= block.area.right(); ++x) {
            if ((*gid++ & kGidMask) != 0 && !occupied.contains(x, y))
                occupied |= QRect(x & ~15, y & ~15, 16, 16);
        }
    }
    return occupied;
}

Result<Leaf> inherit(const QString& file, const Element& layer, const Leaf& group)
{
    Attributes read(file, layer);
    Leaf leaf = group;
    leaf.element = &layer;
    leaf.name = (group.element ? group.name + '/' : QString()) + layer.value("name").left(255);
    leaf.visible &= read.flag("visible", true);
    leaf.locked |= layer.value("locked") == u"1";
    leaf.opacity *= std::clamp(read.real("opacity", 1), 0.0, 1.0);
    leaf.offset += QPointF{read.real("offsetx"), read.real("offsety")};
    const quint32 tint = read.argb("tintcolor").value_or(0xffffffff);
    for (int channel = 0; channel < 4; ++channel)
        leaf.tint[channel] *= (tint >> 8 * channel & 0xff) / 255.0;
    if (read.failed())
        return read.failure();
    return leaf;
}

Result<> collectBlocks(const QString& file, Leaf& leaf)
{
    const Element* data = leaf.element->name == u"layer" ? leaf.element->child("data") : nullptr;
    if (!data)
        return {};
    std::vector<const Element*> blocks = data->all("chunk");
    blocks.push_back(data);
    for (const Element* block : blocks) {
        if (block->gids.isEmpty())
            continue;
        const Result<QRect> area = areaOf(file, block == data ? *leaf.element : *block);
        if (!area)
            return failure(area.error());
        if (block->gids.size() != area->width() * area->height())
            return failureAt(file, block->line, Phrase::tr("the layer's tiles do not fit its size"));
        leaf.blocks.push_back({*area, block});
    }
    return {};
}

Result<> collectLeaves(const QString& file, const Element& parent, const Leaf& group,
                       std::vector<Leaf>& leaves)
{
    for (std::size_t place = 0; place < parent.children.size(); ++place) {
        const Element& child = parent.children[place];
        if (!isLayer(child))
            continue;
        if (leaves.size() == kMaxLeaves && child.name != u"group")
            return failureAt(file, child.line, Phrase::tr("the map has more than %1 layers", kMaxLeaves));
        Result<> outcome = inherit(file, child, group).and_then([&](Leaf&& leaf) {
            leaf.place.push_back(place);
            return child.name == u"group" ? collectLeaves(file, child, leaf, leaves)
                                          : collectBlocks(file, leaves.emplace_back(std::move(leaf)));
        });
        if (!outcome)
            return outcome;
    }
    return {};
}

Result<QRect> areaOfMap(const QString& file, const Element& map, const std::vector<Leaf>& leaves)
{
    Attributes read(file, map);
    QRect area;
    if (read.flag("infinite", false)) {
        for (const Leaf& leaf : leaves) {
            for (const Block& block : leaf.blocks)
                area |= occupiedArea(block);
        }
    } else {
        area = {0, 0, read.integer("width", 1, kMaxMapSide), read.integer("height", 1, kMaxMapSide)};
    }
    if (read.failed())
        return read.failure();
    if (area.width() > kMaxMapSide || area.height() > kMaxMapSide)
        return failureAt(file, map.line,
                         Phrase::tr("the tiles are spread over %1x%2 cells, and the limit is %3x%3",
                                    area.width(), area.height(), kMaxMapSide));
    return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
}

} // namespace

TileLayer Leaf::look() const
{
    std::uint32_t argb = 0;
    for (int channel = 0; channel < 4; ++channel)
        argb |= static_cast<std::uint32_t>(std::lround(tint[channel] * 255)) << 8 * channel;
    return {toField(name, 1023), visible, static_cast<float>(opacity), argb, toPixels(offset.x()),
            toPixels(offset.y())};
}

bool isLayer(const Element& element)
{
    return element.name == u"layer" || element.name == u"objectgroup" || element.name == u"imagelayer" ||
           element.name == u"group";
}

Result<std::vector<Leaf>> leavesOf(const QString& file, const Element& map)
{
    std::vector<Leaf> leaves;
    return collectLeaves(file, map, {}, leaves).map([&] { return std::move(leaves); });
}

Result<Layout> layoutOf(const QString& file, const Element& map)
{
    return leavesOf(file, map).and_then([&](std::vector<Leaf>&& leaves) {
        return areaOfMap(file, map, leaves).map([&](QRect area) { return Layout{std::move(leaves), area}; });
    });
}

std::size_t mostTileLayers(QSize cells)
{
    return std::min<std::size_t>(255, (kMaxCells - 1) / (qint64{cells.width()} * cells.height()));
}

} // namespace fracas::tiled
