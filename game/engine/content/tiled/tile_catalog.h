// A map's tilesets, from which it makes a TileKind for each tile that is used, and decodes the sheets of
// those.
#pragma once

#include "game/engine/content/tiled/element.h"
#include "game/engine/core/tile_map.h"

#include <map>

namespace fracas::tiled {

constexpr int kMaxTilesets = 255;
constexpr quint32 kFlips = kFlipHorizontal | kFlipVertical | kFlipDiagonal;
// Tiled's fourth flag turns hexagons, and means nothing on a square grid.
constexpr quint32 kGidMask = 0x0fffffff;

struct Tileset {
    QString file;
    Element root;
    quint32 firstGid = 1;
    int tileWidth = 0, tileHeight = 0;
    int margin = 0, spacing = 0;
    int offsetX = 0, offsetY = 0;
    std::map<int, std::size_t> described; // a tile's id -> its place among the root's children

    // Null for a tile that has nothing but its place on the sheet.
    const Element* tile(int id) const;
};

// Where a value of the `terrain` property first appears.
struct TerrainUse {
    std::string terrain;
    QString file;
    int line = 0;
};

struct UsedTiles {
    std::vector<TileSheet> sheets;
    std::vector<Image> images; // one for each sheet; empty for one that is built in
    std::vector<TileKind> kinds;
    std::vector<TerrainUse> terrains;
};

// A small map can name a large file or template again and again. This counts each time.
class Borrowings {
public:
    // `user` is what asks for `element`, in the file `owner`.
    Result<> add(const QString& owner, const Element& user, const Element& element, qint64 fileBytes = 0);

private:
    qint64 m_bytes = 0;
};

class TileCatalog {
public:
    // `element` is a <tileset> in the file `owner`: the tileset itself, or a reference to its file.
    Result<> add(const QString& owner, const Element& element, std::vector<Error>& warnings);
    // Null when no tileset begins at or before the gid.
    const Tileset* tilesetOf(quint32 gid) const;

    // The index of the tile's kind. For a tile that does not exist, the error has no file: the caller knows
    // who asked for it.
    Result<int> use(quint32 gid);
    // Uses every tile that exists, and counts them.
    Result<int> useAll();
    // `image` is an <image> in the file `owner`.
    Result<int> useSheet(const QString& owner, const Element& image);
    // One that no tileset has. They have a limit of their own.
    Result<int> addKind(TileKind kind);
    const UsedTiles& used() const { return m_used; }
    // By first gid.
    const std::map<quint32, Tileset>& tilesets() const { return m_tilesets; }
    // The index of the kind of each tile that has been used.
    std::map<quint32, int> kindsByGid() const;
    UsedTiles takeUsed() { return std::move(m_used); }

private:
    Result<int> useStill(const Tileset& tileset, int id);
    Result<TileKind> cutFromSheet(const Tileset& tileset, int id);
    Result<TileKind> cutFromOwnImage(const Tileset& tileset, const Element& tile);
    void describe(TileKind& kind, const Tileset& tileset, const Element& tile);
    Result<> animate(int kind, const Tileset& tileset, const Element& tile);
    Result<> addSheet(const QString& owner, const Element& image, const QString& path,
                      std::optional<quint32> key);

    std::map<quint32, Tileset> m_tilesets; // by first gid
    std::map<std::pair<const Tileset*, int>, int> m_kinds;
    std::map<std::pair<QString, std::optional<quint32>>, int> m_sheets; // by path and transparent colour
    Borrowings m_borrowings;
    std::size_t m_pixelBytes = 0;
    UsedTiles m_used;
};

// As UTF-8, cut at a whole character to fit a field of the pack.
std::string toField(const QString& text, std::size_t maxBytes);

} // namespace fracas::tiled
