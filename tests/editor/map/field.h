// An empty field of the first built-in look, with the tools that work on it.
#pragma once

#include "editor/map/generator.h"
#include "editor/map/tools.h"

namespace fracas::test {

struct Field {
    explicit Field(QSize size = {24, 20}, int game = 0) : tools(lay(size, game)) {}

    void use(const QString& name)
    {
        const auto& materials = map.library().materials();
        const auto found = std::ranges::find(materials, name, &editor::Material::name);
        if (found == materials.end())
            qFatal("there is no terrain %s", qPrintable(name));
        tools.useMaterial(static_cast<int>(found - materials.begin()));
    }

    void set(const auto& change)
    {
        editor::MapTools::Options options = tools.options();
        change(options);
        tools.setOptions(options);
    }

    void drag(editor::Tool tool, QPoint from, QPoint to, Qt::KeyboardModifiers keys = {},
              Qt::MouseButton button = Qt::LeftButton)
    {
        constexpr QPointF kWithin(0.6, 0.6); // where a nib of two cells has this one at its top left
        tools.setTool(tool);
        tools.move(from + kWithin, keys);
        tools.press(from + kWithin, button, keys);
        tools.move(to + kWithin, keys);
        tools.release();
        tools.leave();
    }

    void click(editor::Tool tool, QPoint cell, Qt::KeyboardModifiers keys = {})
    {
        drag(tool, cell, cell, keys);
    }

    // As the rules would find it.
    topdown::TerrainGrid grid() const
    {
        return topdown::TerrainGrid(unpackTileMap(map.prepareToPlay().value().level.pack).value());
    }

    // The box round all cells of that terrain, and how many they are.
    std::pair<QRect, int> extentOf(topdown::Terrain terrain) const
    {
        const topdown::TerrainGrid cells = grid();
        std::pair<QRect, int> found;
        editor::Region(map.bounds()).forEach([&](int x, int y) {
            if (cells.at({x, y}) == terrain)
                found = {found.first | QRect(x, y, 1, 1), found.second + 1};
        });
        return found;
    }

    editor::MapDocument map;
    editor::MapTools tools;

private:
    editor::MapDocument& lay(QSize size, int game)
    {
        map.adopt(blankMap(editor::themesOf(*editor::mapGames()[game]).front(), size), {}, "field");
        map.paint({}, [&](editor::CellWriter& cells) {
            editor::TerrainPainter(map, cells)
                .paint(map.library().materials()[0], 0, editor::Region(map.bounds()));
        });
        map.history().clear();
        return map;
    }
};

} // namespace fracas::test
