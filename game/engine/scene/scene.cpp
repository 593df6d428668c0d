#include "game/engine/scene/scene.h"

#include <algorithm>

namespace fracas {

Result<TileWorld> unpackTileWorld(const ContentPack& pack)
{
    Result<TileMap> map = unpackTileMap(pack);
    if (!map)
        return failure(map.error());
    TileWorld world{.map = std::move(*map)};
    for (const TileSheet& sheet : world.map.sheets) {
        Result<Image> pixels = sheet.builtIn ? Image{} : unpackSheet(pack, sheet);
        if (!pixels)
            return failure(pixels.error());
        world.sheets.push_back(std::move(*pixels));
    }
    world.overheadLayers.resize(world.map.layers.size());
    world.overheadKinds.resize(world.map.kinds.size());
    return world;
}

void Scene::clear()
{
    insets.clear();
    field.world.reset();
    field.gaps.clear();
    field.figures.clear();
    field.sky.clear();
    panel.box = {};
    panel.canvas.clear();
    spaces.clear();
    hud.clear();
    sound.cues.clear();
    sound.loops.clear();
    sound.music.clear();
    rumble = 0;
    m_noteCounts = {};
}

void Scene::addNote(NotePlace place, std::vector<Span> spans, float opacity)
{
    const bool centred = place == NotePlace::Centre;
    const float size = std::max(12.0F, noteArea.width / (centred ? 44 : 62));
    const float pitch = size * 1.65F;
    const float stacked = pitch * static_cast<float>(m_noteCounts[static_cast<std::size_t>(place)]++);
    Box box{noteArea.x, noteArea.y + stacked, noteArea.width * (centred ? 1 : 0.7F), size * 1.5F};
    if (centred)
        box.y += noteArea.height * 0.14F;
    else if (place == NotePlace::BottomLeft)
        box.y = noteArea.bottom() - stacked - box.height;
    hud.emplace_back(Label{.spans = std::move(spans),
                           .box = box,
                           .size = size,
                           .align = centred ? Align::Centre : Align::Left,
                           .plate = faded(palette::kInk, 0.7F),
                           .opacity = opacity});
}

void Scene::addNote(NotePlace place, std::string text, Argb colour)
{
    addNote(place, std::vector{Span{std::move(text), colour}});
}

} // namespace fracas
