#include "editor/map/map_check.h"

#include "game/engine/content/tiled/flatten.h"
#include "game/titles/topdown/rules/arena.h"

#include <QCoreApplication>
#include <QRectF>

namespace fracas::editor {
namespace {

using namespace topdown;
constexpr auto kWarning = Problem::Severity::Warning;

class Checker {
    Q_DECLARE_TR_FUNCTIONS(fracas::editor::MapCheck)
public:
    Checker(const TileMap& map, const Arena& arena, QPoint shift) : m_map(map), m_arena(arena), m_shift(shift)
    {
    }

    void check(const MapObject& object, std::vector<Problem>& problems) const
    {
        const QRectF box(1.0 * object.x / m_map.tileWidth, 1.0 * object.y / m_map.tileHeight,
                         1.0 * object.width / m_map.tileWidth, 1.0 * object.height / m_map.tileHeight);
        const QPoint cell(std::floor(box.center().x()), std::floor(box.center().y()));
        const QString fault = object.type == "drop"                             ? faultOfDrop(box)
                              : object.type == "spawn" || object.type == "flag" ? faultOfSpot(cell)
                                                                                : QString();
        const QString what = object.type == "drop"   ? tr("The drop zone at %1, %2 %3")
                             : object.type == "flag" ? tr("The flag at %1, %2 %3")
                                                     : tr("The start at %1, %2 %3");
        if (!fault.isEmpty())
            problems.push_back(
                {.severity = kWarning,
                 .message = what.arg(cell.x() + m_shift.x()).arg(cell.y() + m_shift.y()).arg(fault),
                 .place = box.translated(m_shift)});
    }

private:
    QString faultOfSpot(QPoint cell) const
    {
        const Vec2i spot{cell.x(), cell.y()};
        if (!m_arena.grid.contains(spot))
            return tr("lies outside the map.");
        if (m_arena.grid.at(spot) >= Terrain::Fire)
            return tr("is not on safe ground, so the game moves it.");
        return m_arena.isSafeGround(spot) ? QString() : tr("cannot be reached from the rest of the map.");
    }

    QString faultOfDrop(QRectF box) const
    {
        const QRect cells = (box | QRectF(box.topLeft(), QSizeF(0.01, 0.01))).toAlignedRect() &
                            QRect(0, 0, m_map.width, m_map.height);
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); ++x) {
                if (m_arena.isSafeGround({x, y}))
                    return {};
            }
        }
        return tr("has no ground that can be reached.");
    }

    const TileMap& m_map;
    const Arena& m_arena;
    QPoint m_shift;
};

} // namespace

std::vector<Problem> checkMap(const tiled::TiledFile& file, QPoint corner)
{
    std::vector<Problem> problems;
    // The lines of the map's own file are those of before it was edited.
    const auto add = [&](const Error& error, Problem::Severity severity) {
        const bool own = error.file == file.path.toStdString();
        problems.push_back(problemOf(own ? Error{error.message} : error, severity));
    };
    const Result<tiled::FlatMap> flat = tiled::flatten(file);
    const Result<Arena> arena =
        flat.and_then([](const tiled::FlatMap& read) { return makeArena(read.map, {}); });
    if (!arena) {
        add(arena.error(), Problem::Severity::Error);
        return problems;
    }
    const Checker checker(flat->map, *arena, flat->corner - corner);
    for (const MapObject& object : flat->map.objects)
        checker.check(object, problems);
    for (const tiled::TerrainUse& use : flat->terrains) {
        if (!terrainNamed(use.terrain))
            add({Checker::tr("The games know no terrain “%1”.").arg(use.terrain.c_str()).toStdString(),
                 use.file.toStdString(), use.line},
                kWarning);
    }
    for (const Error& warning : flat->warnings)
        add(warning, kWarning);
    return problems;
}

} // namespace fracas::editor
