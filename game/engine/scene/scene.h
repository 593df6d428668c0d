// One frame as plain data: what a view makes, the renderer draws and the mixer plays.
#pragma once

#include "game/engine/core/tile_map.h"
#include "game/engine/scene/canvas.h"
#include "game/engine/scene/sound.h"

namespace fracas {

struct Scene;
struct Space;

// A rectangle of a layer in which an editor has changed cells, by its corners' y * width + x.
struct TileEdit {
    static constexpr int kAll = -1; // as a layer: any cell, and any layer's look

    int layer = kAll;
    int first = 0, last = 0;
};

// A map with the pixels of its sheets. While it is shown, only its layers change, and only as `edits` tell.
struct TileWorld {
    TileMap map;
    std::vector<Image> sheets; // one for each of the map's; empty for one that is built in
    // Which tiles are drawn over the figures: one flag for each layer, and one for each kind.
    std::vector<bool> overheadLayers;
    std::vector<bool> overheadKinds;
    std::vector<TileEdit> edits; // only ever added to
};

// The pack's map, with nothing overhead.
Result<TileWorld> unpackTileWorld(const ContentPack& pack);

// A place of a layer whose tile is gone.
struct Gap {
    int layer = 0;
    int cell = 0; // y * width + x

    auto operator<=>(const Gap&) const = default;
};

// A window on a tile map. Its canvases are measured in cells, and cut off at the window's edge.
struct Playfield {
    std::shared_ptr<const TileWorld> world; // none in a scene without a map
    Box window;
    Point centre;                  // the place of the map that is in the middle of the window
    float cellSize = 1;            // logical pixels; drawn at the nearest whole number of real ones
    std::int64_t milliseconds = 0; // the clock of animated tiles
    std::vector<Gap> gaps;         // sorted
    Canvas figures;                // under the overhead tiles
    Canvas sky;                    // over them
};

// An opaque part of the screen that seldom changes, and costs almost nothing while it does not.
struct Panel {
    Box box;
    Canvas canvas;

    bool operator==(const Panel&) const = default;
};

// A scene within a box of another, such as one player's part of a split screen. Its lengths are measured from
// the box's corner, and it is only drawn: its sound is not played.
struct Inset {
    Box box;
    const Scene* scene = nullptr; // lasts until it has been drawn
};

enum class NotePlace : std::uint8_t { TopLeft, BottomLeft, Centre };

// Lengths are logical pixels from the top left corner. The members are drawn in their order.
struct Scene {
    std::vector<Inset> insets;
    Playfield field;
    Panel panel; // beside the field, never over it
    std::vector<std::shared_ptr<const Space>> spaces;
    Canvas hud;
    Soundscape sound;
    float rumble = 0;             // the strength, up to 1, of a jolt to the player's pad that starts now
    Box noteArea{0, 0, 640, 360}; // what the HUD leaves free for notes; a view sets it

    // Keeps its memory for the next frame.
    void clear();
    // A line of text over everything so far, for whoever shows the scene. Lines of one place stack away from
    // their edge: at the bottom the first is the lowest.
    void addNote(NotePlace place, std::vector<Span> spans, float opacity = 1);
    void addNote(NotePlace place, std::string text, Argb colour = palette::kPaper);

private:
    std::array<int, 3> m_noteCounts{};
};

} // namespace fracas
