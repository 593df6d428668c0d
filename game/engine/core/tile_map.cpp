#include "game/engine/core/tile_map.h"

#include "game/engine/core/field_codec.h"
#include "game/engine/core/phrase.h"

namespace fracas {
namespace {

// As many as a map's own file can give: those of its tilesets, and the pieces of its pictures.
constexpr std::size_t kMaxKinds = 2 << 16;

// A property can take two bytes of a pack and 64 of memory, so the pack's size is no limit for them.
class MapLoader : public codec::Loader {
public:
    static constexpr int kMaxFields = 4'000'000; // other than cells

    using Loader::enter;
    using Loader::Loader;

    void enter(const char* name)
    {
        Loader::enter(name);
        if (++m_fields == kMaxFields + 1)
            fail("is past the limit of 4000000 fields");
    }

private:
    int m_fields = 0;
};

Result<TileMap> loadMap(ByteView bytes)
{
    TileMap map;
    MapLoader loader(bytes);
    FieldWalker(loader).walk(map);
    return loader.outcome().map([&] { return std::move(map); });
}

// Any number of sheets may name one entry of the pack, and each gets a copy.
std::size_t ownPixelBytes(const TileMap& map)
{
    std::size_t bytes = 0;
    for (const TileSheet& sheet : map.sheets)
        bytes += sheet.builtIn ? 0 : std::size_t{4} * sheet.width * sheet.height;
    return bytes;
}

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
    Result<TileMap> map = loadMap(*data);
    if (!map)
        return failure(Phrase::tr("the map is damaged: %1", map.error().message));
    if (map->kinds.size() > kMaxKinds)
        return failure(Phrase::tr("the map uses more than %1 different tiles", kMaxKinds));
    if (ownPixelBytes(*map) > kMaxPackBytes)
        return failure(
            Phrase::tr("the map's images take more than %1 MiB when decoded", kMaxPackBytes >> 20));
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
