// A tile map as it is played and drawn: finite, with groups flattened and tilesets resolved.
#pragma once

#include "game/engine/core/image.h"
#include "game/engine/core/result.h"

namespace fracas {

constexpr int kMaxMapSide = 2048;

// One place of one layer: the number of a TileKind plus one, or 0 for nothing, under Tiled's three flip bits.
// The diagonal flip, which swaps x and y, is applied before the other two.
using Cell = std::uint32_t;
constexpr Cell kFlipHorizontal = 0x80000000;
constexpr Cell kFlipVertical = 0x40000000;
constexpr Cell kFlipDiagonal = 0x20000000;

// -1 for an empty cell.
constexpr int kindOf(Cell cell)
{
    return static_cast<int>(cell & ~(kFlipHorizontal | kFlipVertical | kFlipDiagonal)) - 1;
}

struct TileSheet {
    std::string name; // the pack's entry that holds its Image, or for built-in art a file of resources/art/
    bool builtIn = false; // every copy of Fracas has it, so the pack does not
    int width = 0;
    int height = 0;

    static void fields(auto& self, auto& visit)
    {
        visit("name", self.name, AtMost{255});
        visit("builtIn", self.builtIn);
        visit("width", self.width, Range{1, Image::kMaxSide});
        visit("height", self.height, Range{1, Image::kMaxSide});
    }
};

struct AnimationFrame {
    int kind = 0;
    int milliseconds = 0;

    static void fields(auto& self, auto& visit)
    {
        visit("kind", self.kind, Range{0, INT32_MAX});
        visit("milliseconds", self.milliseconds, Range{1, 3'600'000});
    }
};

// A tile that the map uses. One that is larger than the grid stands on its cell's bottom left corner.
struct TileKind {
    int sheet = 0;
    int x = 0, y = 0, width = 0, height = 0; // pixels of the sheet
    int offsetX = 0, offsetY = 0;            // pixels to shift it by when drawn
    std::string terrain;                     // its `terrain` property, trimmed and in lower case
    bool hasCollisionShape = false;
    std::vector<AnimationFrame> animation;

    static void fields(auto& self, auto& visit)
    {
        constexpr int side = Image::kMaxSide;
        visit("sheet", self.sheet, Range{0, 4095});
        visit("x", self.x, Range{0, side});
        visit("y", self.y, Range{0, side});
        visit("width", self.width, Range{1, side});
        visit("height", self.height, Range{1, side});
        visit("offsetX", self.offsetX, Range{-side, side});
        visit("offsetY", self.offsetY, Range{-side, side});
        visit("terrain", self.terrain, AtMost{255});
        visit("hasCollisionShape", self.hasCollisionShape);
        visit("animation", self.animation, AtMost{1024});
    }
};

// Visibility, opacity, tint and offset include those of the groups round the layer.
struct TileLayer {
    std::string name; // after the names of its groups: "group/layer"
    bool visible = true;
    float opacity = 1;
    std::uint32_t tintArgb = 0xffffffff;
    int offsetX = 0, offsetY = 0; // pixels
    std::vector<Cell> cells;      // the map's width times its height, in rows from the top

    static void fields(auto& self, auto& visit)
    {
        visit("name", self.name, AtMost{1023});
        visit("visible", self.visible);
        visit("opacity", self.opacity);
        visit("tintArgb", self.tintArgb);
        visit("offsetX", self.offsetX, Range{-(1 << 24), 1 << 24});
        visit("offsetY", self.offsetY, Range{-(1 << 24), 1 << 24});
        visit("cells", self.cells, AtMost{kMaxMapSide * kMaxMapSide});
    }
};

struct MapProperty {
    std::string name; // trimmed and in lower case
    std::string value;

    static void fields(auto& self, auto& visit)
    {
        visit("name", self.name, AtMost{255});
        visit("value", self.value, AtMost{1023});
    }
};

struct MapObject {
    std::string type; // its class, or its name if it has no class; trimmed and in lower case
    int x = 0, y = 0, width = 0, height = 0; // its box, in pixels from the map's top left corner
    std::vector<MapProperty> properties;
    int line = 0; // in the map's file, for messages

    static void fields(auto& self, auto& visit)
    {
        constexpr Range pixels{-(1 << 24), 1 << 24};
        visit("type", self.type, AtMost{255});
        visit("x", self.x, pixels);
        visit("y", self.y, pixels);
        visit("width", self.width, pixels);
        visit("height", self.height, pixels);
        visit("properties", self.properties, AtMost{255});
        visit("line", self.line, Range{0, INT32_MAX});
    }
};

struct TileMap {
    static constexpr std::string_view kEntry = "map";

    int width = 0, height = 0;         // cells
    int tileWidth = 0, tileHeight = 0; // pixels
    std::uint32_t backgroundArgb = 0;
    std::vector<TileSheet> sheets;
    std::vector<TileKind> kinds;
    std::vector<TileLayer> layers; // from the bottom
    std::vector<MapObject> objects;

    static void fields(auto& self, auto& visit)
    {
        visit("width", self.width, Range{1, kMaxMapSide});
        visit("height", self.height, Range{1, kMaxMapSide});
        visit("tileWidth", self.tileWidth, Range{1, 1024});
        visit("tileHeight", self.tileHeight, Range{1, 1024});
        visit("backgroundArgb", self.backgroundArgb);
        visit("sheets", self.sheets, AtMost{4000});
        visit("kinds", self.kinds, AtMost{1 << 20});
        visit("layers", self.layers, AtMost{255});
        visit("objects", self.objects, AtMost{65535});
    }
};

// The pack's map. Every cell, animation frame, sheet number and rectangle in it is checked to refer to
// something that exists, so users of the result need no checks of their own.
Result<TileMap> unpackTileMap(const ContentPack& pack);
PackEntry packTileMap(const TileMap& map);

// The pixels of a sheet that is not built in, checked to be of the sheet's size.
Result<Image> unpackSheet(const ContentPack& pack, const TileSheet& sheet);

} // namespace fracas
