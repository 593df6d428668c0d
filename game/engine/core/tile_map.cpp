#include "game/engine/core/tile_map.h"

#include "game/engine/core/field_codec.h"
#include "game/engine/core/phrase.h"

namespace fracas {
namespace {

bool kindFits(const TileMap& map, const TileKind& kind)
{
    if (kind.sheet >= std::ssize(map.sheets))
        return false;
    const TileSheet& sheet = map.sheets[kind.sheet];
    return kind.x + kind.width <= sheet.width && kind.y + kind.height <= sheet.height &&
           std::ranges::all_of(kind.animation, [&](const AnimationFrame& frame) {
               return frame.kind < std::ssize(map.kinds);
           });
}

bool layerFits(const TileMap& map, const TileLayer& layer)
{
    return std::ssize(layer.cells) == map.width * map.height && layer.opacity >= 0 && layer.opacity <= 1 &&
           std::ranges::all_of(layer.cells, [&](Cell cell) { return kindOf(cell) < std::ssize(map.kinds); });
}

} // namespace

Result<TileMap> unpackTileMap(const ContentPack& pack)
{
    const Bytes* data = pack.find(TileMap::kEntry);
    if (!data)
        return failure(Phrase::tr("the level is not a tile map"));
    Result<TileMap> map = loadFields<TileMap>(*data);
    if (!map)
        return failure(Phrase::tr("the map is damaged: %1", map.error().message));
    if (!std::ranges::all_of(map->kinds, [&](const TileKind& kind) { return kindFits(*map, kind); }))
        return failure(Phrase::tr("the map is damaged: a tile lies outside its sheet"));
    if (!std::ranges::all_of(map->layers, [&](const TileLayer& layer) { return layerFits(*map, layer); }))
        return failure(Phrase::tr("the map is damaged: a layer does not fit it"));
    return map;
}

PackEntry packTileMap(const TileMap& map)
{
    return {std::string(TileMap::kEntry), saveFields(map)};
}

Result<Image> unpackSheet(const ContentPack& pack, const TileSheet& sheet)
{
    const Bytes* data = pack.find(sheet.name);
    if (!data)
        return failure(Phrase::tr("the map is damaged: a tile sheet is missing"));
    Result<Image> image = loadFields<Image>(*data);
    if (!image || !image->whole() || image->width != sheet.width || image->height != sheet.height)
        return failure(Phrase::tr("the map is damaged: a tile sheet is not of its stated size"));
    return image;
}

} // namespace fracas
