#include "editor/arena/arena_view.h"

#include "game/titles/cycles/view/scenery.h"

#include <glm/gtc/quaternion.hpp>

namespace fracas::editor {
namespace {

using namespace cycles;

// An orbit has +y up, and an arena -z.
Rotation orbitToArena()
{
    return glm::angleAxis(-glm::half_pi<float>(), Vec3(1, 0, 0));
}

Vec3 inOrbit(Vec3 place)
{
    return glm::inverse(orbitToArena()) * place;
}

void outline(Space& space, Vec3 low, Vec3 high, float radius, Argb colour)
{
    for (int axis = 0; axis < 3; ++axis) {
        for (int corner = 0; corner < 4 && low[axis] != high[axis]; ++corner) {
            Vec3 from = low;
            for (const int side : {1, 2}) {
                if ((corner & side) != 0)
                    from[(axis + side) % 3] = high[(axis + side) % 3];
            }
            Vec3 to = from;
            to[axis] = high[axis];
            space.rods.push_back({from, to, radius, colour});
        }
    }
}

} // namespace

ArenaView::ArenaView(Workbench& bench) : m_bench(bench)
{
    setAccessibleName(tr("The arena in three dimensions"));
    setMinimumSize(160, 160);
    orbit().closest = 1;
    orbit().furthest = 240;
    orbit().yaw = 0.45F;
    connect(&bench, &Workbench::changed, this, qOverload<>(&QWidget::update));
}

ArenaView::~ArenaView() = default;

void ArenaView::frameArena()
{
    const Vec3 centre = vectorOf(m_bench.arena().size) * 0.5F;
    orbit().frame(inOrbit(centre), glm::length(centre) * std::max(1.0F, box().height / box().width));
    update();
}

std::optional<QPointF> ArenaView::pixelOfCell(Vec3i cell) const
{
    return pixelOf(inOrbit(middleOf(cell)));
}

void ArenaView::resizeEvent(QResizeEvent* event)
{
    OrbitView::resizeEvent(event);
    frameArena();
}

void ArenaView::composeSpace(Space& space, Scene& scene)
{
    Arena arena = m_bench.arena();
    for (const Shape& shape : m_bench.preview())
        paint(arena, shape);
    if (arena.size != m_shown.size)
        frameArena();
    if (arena.size != m_shown.size || arena.solid != m_shown.solid || arena.obstacles != m_shown.obstacles)
        m_scenery = std::make_unique<Scenery>(arena);
    m_shown = std::move(arena);

    Camera camera = orbit().camera();
    camera.pose = {orbitToArena() * camera.pose.position, orbitToArena() * camera.pose.rotation};
    space = m_scenery->drawStarts(m_shown, camera, box());
    space.haze *= 3; // all of it is of interest here, not only what is near
    drawSlice(space);
    for (const Start& start : m_shown.starts) {
        const Vec3 from = middleOf(start.cell);
        const Argb colour = badgeColour(static_cast<int>(&start - m_shown.starts.data()));
        space.rods.push_back({from, from + vectorOf(start.facing.forward) * 1.5F, 0.04F, colour});
    }
    for (const Vec3i cell : m_bench.crashes())
        space.sparks.push_back({middleOf(cell), middleOf(cell), 0.32F, faded(palette::kBad, 0.16F)});
    if (const Shape* shape = m_bench.selectedShape())
        outline(space, vectorOf(shape->low), vectorOf(shape->high) + 1.0F, 0.025F, palette::kPaper);
    if (const Start* start = m_bench.selectedStart())
        outline(space, vectorOf(start->cell), vectorOf(start->cell) + 1.0F, 0.025F, palette::kPaper);
    drawLabels(space, scene.hud);
}

// Its frame, and the lines along which it meets what is solid.
void ArenaView::drawSlice(Space& space) const
{
    const int z = m_bench.slice();
    const float height = static_cast<float>(z) + 0.5F;
    outline(space, {0, 0, height}, {m_shown.size.x, m_shown.size.y, height}, 0.012F,
            mixed(palette::kAmber, palette::kInk, 0.5F));
    forEachCell({0, 0, z}, {m_shown.size.x - 1, m_shown.size.y - 1, z}, [&](Vec3i cell) {
        for (const Vec3i side : std::span(kDirections).first(4)) {
            if (m_shown.at(cell) != Ground::Open || m_shown.at(cell + side) == Ground::Open)
                continue;
            const Vec3 middle = middleOf(cell) + vectorOf(side) * 0.47F;
            const Vec3 along = vectorOf({side.y, side.x, 0}) * 0.5F;
            space.rods.push_back({middle - along, middle + along, 0.025F, palette::kAmber});
        }
    });
}

void ArenaView::drawLabels(const Space& space, Canvas& hud) const
{
    const auto label = [&](Vec3 place, Span span, float lift) {
        if (const std::optional<Point> pixel = space.camera.project(place, box()))
            hud.emplace_back(Label{{std::move(span)},
                                   {pixel->x - 40, pixel->y - lift, 80, 18},
                                   12,
                                   Align::Centre,
                                   faded(palette::kInk, 0.7F)});
    };
    for (int index = 0; const Start& start : m_shown.starts) {
        label(middleOf(start.cell), {std::to_string(index + 1), badgeColour(index)}, 28);
        ++index;
    }
    label({static_cast<float>(m_shown.size.x) / 2, 0, 0}, {tr("North").toStdString(), palette::kMist}, 22);
}

bool ArenaView::press(QPointF pixel, Qt::KeyboardModifiers)
{
    constexpr qreal reach = 16;
    for (int index = 0; const Start& start : m_bench.arena().starts) {
        if (const std::optional<QPointF> place = pixelOfCell(start.cell);
            place && QLineF(*place, pixel).length() < reach) {
            m_bench.select({ArenaSelection::Kind::Start, index});
            return true;
        }
        ++index;
    }
    return false;
}

} // namespace fracas::editor
