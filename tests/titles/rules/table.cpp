#include "tests/titles/rules/table.h"

#include "game/titles/infantry/rules/weapons.h"

#include <QFile>

namespace fracas {

TileMap drawMap(const Rows& rows)
{
    constexpr int side = 16;
    constexpr std::string_view letters = ".-,\"^~=%#";
    TileMap map{static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), side, side};
    map.sheets = {{"sheet", true, side, side}};
    for (const char* terrain : {"ground", "road", "mud", "trees", "fire", "water", "cover", "brick", "wall"})
        map.kinds.push_back({.width = side, .height = side, .terrain = terrain});
    map.layers = {{"land"}};
    std::vector<std::pair<char, MapObject>> objects;
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            const char letter = rows[y].at(x);
            const std::size_t kind = letters.find(letter);
            map.layers[0].cells.push_back(kind == std::string_view::npos ? 1 : kind + 1);
            if (kind != std::string_view::npos)
                continue;
            MapObject object{letter == 'R' || letter == 'B' ? "flag"
                             : letter == 'd'                ? "drop"
                                                            : "spawn",
                             x * side, y * side, side, side};
            if (std::string_view("rRbB").find(letter) != std::string_view::npos)
                object.properties = {{"team", letter == 'r' || letter == 'R' ? "red" : " Blue"}};
            objects.emplace_back(letter, object);
        }
    }
    std::ranges::stable_sort(objects, {}, &std::pair<char, MapObject>::first);
    for (const auto& [letter, object] : objects)
        map.objects.push_back(object);
    return map;
}

Rows openRows(int width, int height)
{
    Rows rows(height, std::string(width, '.'));
    rows.front().front() = '0';
    rows.back().back() = '1';
    return rows;
}

ContentPack packOf(const TileMap& map, const std::string& weapons)
{
    const std::string text = weapons.empty() ? builtInWeapons() : weapons;
    return {{packTileMap(map), {std::string(infantry::kWeaponsFile), Bytes(text.begin(), text.end())}}};
}

std::string builtInWeapons()
{
    QFile file(":/data/infantry/weapons.txt");
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

} // namespace fracas
