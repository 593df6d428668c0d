#include "game/titles/topdown/view/scenery.h"

#include <QString>

namespace fracas::topdown {
namespace {

constexpr Art kCracks{"effects/cracks", kBrickStrength - 1};
constexpr Art kRubble{"effects/rubble"};
constexpr int kFireLoop = -1;
constexpr int kWaterLoop = -2;
constexpr float kAmbienceTiles = 8;

bool namedLike(const TileLayer& layer, std::initializer_list<const char*> words)
{
    const QString name = QString::fromStdString(layer.name);
    return std::ranges::any_of(
        words, [&](const char* word) { return name.contains(QLatin1String(word), Qt::CaseInsensitive); });
}

// One loop stands for all the cells of its kind, and is heard from the nearest.
struct Ambience {
    float distance = kAmbienceTiles;
    Point place;

    void consider(Point cell, Point camera)
    {
        if (const float away = lengthOf(cell - camera); away < distance)
            *this = {away, cell};
    }
    void play(const Moment& moment, int id, const char* name) const
    {
        moment.loop(id, moment.cueAt(name, place, 1 - distance / kAmbienceTiles));
    }
};

void liven(const Moment& moment, Effects& effects)
{
    Ambience fire;
    Ambience water;
    const Vec2i middle = cellUnder(moment.camera);
    const Vec2i half = moment.arena.physique.viewTiles / 2 + Vec2i{1, 1};
    for (int y = middle.y - half.y; y <= middle.y + half.y; ++y) {
        for (int x = middle.x - half.x; x <= middle.x + half.x; ++x) {
            const Terrain terrain = moment.arena.grid.at({x, y});
            const Point centre = inTiles(centreOf({x, y}));
            if (terrain == Terrain::Water)
                water.consider(centre, moment.camera);
            if (terrain != Terrain::Fire)
                continue;
            fire.consider(centre, moment.camera);
            if (effects.chance(2.5F))
                effects.ember(centre);
        }
    }
    fire.play(moment, kFireLoop, "fire-loop");
    water.play(moment, kWaterLoop, "water-loop");
}

} // namespace

Scenery::Scenery(TileWorld world)
{
    for (std::size_t i = 0; i < world.map.layers.size(); ++i) {
        world.overheadLayers[i] = namedLike(world.map.layers[i], {"canopy", "above", "overhead"});
        m_shadowLayers.push_back(namedLike(world.map.layers[i], {"shadow"}));
    }
    for (std::size_t i = 0; i < world.map.kinds.size(); ++i)
        world.overheadKinds[i] = terrainNamed(world.map.kinds[i].terrain) == Terrain::Trees;
    m_world = std::make_shared<const TileWorld>(std::move(world));
}

void Scenery::noteOwnBreak(const Moment& moment, Point place)
{
    m_ownBreaks.push_back(moment.arena.grid.indexOf(cellUnder(place)));
}

void Scenery::draw(const Moment& moment, Effects& effects)
{
    Playfield& field = moment.scene.field;
    field.world = m_world;
    field.window = moment.stage.place(Stage::kField);
    field.centre = moment.camera + effects.shakeOffset();
    field.cellSize = field.window.width / static_cast<float>(moment.arena.physique.viewTiles.x);
    field.milliseconds = static_cast<std::int64_t>(moment.clock * 1000);
    drawBricks(moment);
    field.gaps = m_gaps;
    liven(moment, effects);
}

void Scenery::drawBricks(const Moment& moment)
{
    std::erase_if(m_ownBreaks, [&](int cell) {
        return brickDamage(moment.own, cell) < kBrickStrength ||
               brickDamage(moment.others, cell) == kBrickStrength;
    });
    std::vector<int> broken = m_ownBreaks;
    for (const DamagedBrick& brick : moment.others.bricks) {
        const bool gone = brick.damage == kBrickStrength;
        if (gone)
            broken.push_back(brick.cell);
        const Point centre = inTiles(centreOf(moment.arena.grid.cellAt(brick.cell)));
        if (!moment.inView(centre, 1) || std::ranges::count(m_ownBreaks, brick.cell) > 0)
            continue;
        moment.scene.field.figures.emplace_back(
            Sprite{.art = gone ? kRubble : kCracks,
                   .centre = centre,
                   .size = {1, 1},
                   .angle = gone ? inRadians(brick.cell % 4 * kQuarterTurn) : 0,
                   .frame = gone ? 0 : brick.damage - 1});
    }
    if (broken == m_broken)
        return;
    m_broken = std::move(broken);
    m_gaps.clear();
    for (const int cell : m_broken)
        addGaps(cell);
    std::ranges::sort(m_gaps);
}

// A brick takes with it its shadow and whatever decorates it.
void Scenery::addGaps(int cell)
{
    const TileMap& map = m_world->map;
    bool onBrick = false;
    for (int layer = 0; layer < std::ssize(map.layers); ++layer) {
        const int kind = fracas::kindOf(map.layers[layer].cells[cell]);
        if (kind < 0)
            continue;
        const std::optional<Terrain> terrain = terrainNamed(map.kinds[kind].terrain);
        if (terrain)
            onBrick = terrain == Terrain::Brick;
        if (m_shadowLayers[layer] || (onBrick && (terrain || !m_world->overheadLayers[layer])))
            m_gaps.push_back({layer, cell});
    }
}

} // namespace fracas::topdown
