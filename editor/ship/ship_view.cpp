#include "editor/ship/ship_view.h"

#include "game/titles/dogfight/hull/hull_model.h"

#include <QLineF>
#include <glm/gtc/quaternion.hpp>

namespace fracas::editor {
namespace {

using namespace dogfight;

constexpr float kRadiansASecond = 0.35F;
constexpr float kHandlePixels = 8;
// A lone port this near to the middle, in pixels, is put on it.
constexpr float kMiddlePixels = 6;
// A key's step: in a hull's units, and as a share of the ship's length.
constexpr float kPartStep = 0.02F;
constexpr float kPortStep = 0.01F;

Vec3 vectorOf(const Triple& triple)
{
    return {triple[0], triple[1], triple[2]};
}

} // namespace

std::optional<PortId> ShipSelection::port() const
{
    if (path.size() != 2 || path[0] == HullParts)
        return std::nullopt;
    return PortId{path[0] == Lasers ? FileKind::Laser : FileKind::Ball, path[1]};
}

std::optional<int> ShipSelection::part() const
{
    return path.size() == 2 && path[0] == HullParts ? std::optional(path[1]) : std::nullopt;
}

Path pathOf(PortId port)
{
    return {port.weapon == FileKind::Laser ? Lasers : Cannon, port.index};
}

Turntable::Turntable() : m_backdrop(makeBackdrop(0))
{
    orbit().closest = 0.01F;
    orbit().pitch = 0.4F;
}

void Turntable::setTurning(bool turning)
{
    m_turning = turning;
    setAnimated(turning);
}

void Turntable::frame(float radius)
{
    orbit().frame(Vec3{0}, radius * 1.1F);
    update();
}

// The light comes from over the camera's shoulder, so that no side is left in the dark.
void Turntable::setStage(Space& space)
{
    if (m_turning)
        orbit().yaw += kRadiansASecond * elapsedSeconds();
    space.camera = orbit().camera();
    addBackdrop(space, m_backdrop);
    space.sun = space.camera.pose.rotation * Vec3{-0.5F, 0.7F, 0.5F};
}

ShipView::ShipView(ShipDocument& document, const ShipSelection& selection,
                   std::function<void(const Path&)> select)
    : m_document(document), m_selection(selection), m_select(std::move(select))
{
    setAccessibleName(ShipDocument::tr("The ship"));
    setMouseTracking(true);
    describeNudging();
    frame(shape().radius);
}

const ShipShape& ShipView::shape()
{
    const auto length = static_cast<float>(m_document.ship().length);
    if (std::exchange(m_shaped, m_document.model()) != m_document.model() || m_shape.length != length) {
        if (m_shape.length > 0)
            orbit().distance *= length / m_shape.length;
        m_shape = shapeShip(*m_shaped, length);
    }
    return m_shape;
}

Vec3 ShipView::inShip(const std::array<float, 3>& point) const
{
    return (vectorOf(point) - m_shape.middle) * m_shape.scale;
}

void ShipView::composeSpace(Space& space, Scene& scene)
{
    shape();
    setStage(space);
    addShip(space, m_shape, {}, {.thrust = 0.4F});
    if (const std::optional<int> part = m_selection.part())
        outlinePart(*part, space);
    drawPorts(FileKind::Laser, space, scene);
    drawPorts(FileKind::Ball, space, scene);
}

void ShipView::drawPorts(FileKind weapon, Space& space, Scene& scene) const
{
    const Argb colour = weapon == FileKind::Laser ? kLaserColour : kCannonColour;
    for (int index = 0; const PortRecord& port : m_document.ports(weapon)) {
        const bool selected = m_selection.port() == PortId{weapon, index++};
        const Vec3 place = placeOf(port);
        space.beams.push_back(
            {place, place + Vec3{0, 0, m_shape.length * 0.45F}, m_shape.length * 0.008F, colour, 0, 0.4F});
        const std::optional<Point> pixel = space.camera.project(place, box());
        if (!pixel)
            continue;
        const Box handle = Box{pixel->x, pixel->y, 0, 0}.grown(kHandlePixels);
        // Lasers are round and cannon square, for those who cannot tell the colours apart.
        const float corner = weapon == FileKind::Laser ? 2 * kHandlePixels : 3;
        scene.hud.emplace_back(
            Rectangle{handle.grown(selected ? 3 : 1), selected ? palette::kAmber : palette::kInk, corner});
        scene.hud.emplace_back(Rectangle{handle.grown(-1), colour, corner});
    }
}

void ShipView::outlinePart(int part, Space& space) const
{
    HullPart alone = m_document.hull().parts[part];
    alone.mirrored = false;
    Vec3 least{1e9F};
    Vec3 most{-1e9F};
    for (const ModelData::Part& skin : hullModel({{alone}}).parts) {
        for (const ModelData::Vertex& vertex : skin.vertices) {
            least = glm::min(least, inShip(vertex.position));
            most = glm::max(most, inShip(vertex.position));
        }
    }
    if (least.x <= most.x)
        addBoxEdges(space, least, most, palette::kAmber);
}

std::optional<PortId> ShipView::portAt(QPointF pixel) const
{
    std::optional<PortId> nearest;
    qreal least = kHandlePixels + 4;
    for (const FileKind weapon : {FileKind::Laser, FileKind::Ball}) {
        for (int index = 0; const PortRecord& port : m_document.ports(weapon)) {
            const std::optional<QPointF> shown = pixelOf(placeOf(port));
            if (const qreal away = shown ? QLineF(*shown, pixel).length() : least; away < least) {
                least = away;
                nearest = PortId{weapon, index};
            }
            ++index;
        }
    }
    return nearest;
}

std::optional<float> ShipView::hitOf(const Ray& ray, const ModelData& model) const
{
    std::optional<float> nearest;
    for (const ModelData::Part& skin : model.parts) {
        const auto corner = [&](std::size_t i) { return inShip(skin.vertices[skin.indices[i]].position); };
        for (std::size_t i = 0; i + 2 < skin.indices.size(); i += 3) {
            const std::optional<float> hit = ray.hitTriangle(corner(i), corner(i + 1), corner(i + 2));
            if (hit && (!nearest || *hit < *nearest))
                nearest = hit;
        }
    }
    return nearest;
}

void ShipView::hover(QPointF pixel)
{
    setCursor(portAt(pixel) ? Qt::SizeAllCursor : Qt::ArrowCursor);
}

// Only a part that is selected already is dragged, so that the ship can be turned by its hull too.
bool ShipView::press(QPointF pixel, Qt::KeyboardModifiers)
{
    shape();
    if (const std::optional<PortId> port = portAt(pixel)) {
        m_select(pathOf(*port));
        m_grab = {pathOf(*port), m_document.newGesture(),
                  m_selection.mirrors ? m_document.twinOf(*port) : std::nullopt,
                  placeOf(m_document.ports(port->weapon)[port->index])};
        return true;
    }
    const Ray ray = rayThrough(pixel);
    const std::vector<HullPart>& parts = m_document.hull().parts;
    std::optional<std::pair<float, int>> nearest;
    for (int part = 0; part < std::ssize(parts); ++part) {
        if (const std::optional<float> hit = hitOf(ray, hullModel({{parts[part]}}));
            hit && (!nearest || *hit < nearest->first))
            nearest = {*hit, part};
    }
    if (!nearest)
        return false;
    const auto [distance, part] = *nearest;
    if (m_selection.part() != part) {
        m_select({HullParts, part});
        return false;
    }
    m_grab = {m_selection.path, m_document.newGesture(),        std::nullopt,
              ray.at(distance), vectorOf(parts[part].position), m_shape.scale};
    return true;
}

void ShipView::drag(QPointF pixel, Qt::KeyboardModifiers keys)
{
    if (!m_grab || m_grab->path != m_selection.path) // an undo has taken it away
        return;
    const Ray ray = rayThrough(pixel);
    const std::optional<float> abreast =
        ray.hitPlane(m_grab->point, orbit().camera().pose.rotation * Vec3{0, 0, 1});
    if (!abreast)
        return;
    if (const std::optional<PortId> port = m_selection.port()) {
        const std::optional<float> onHull =
            *m_shaped && !keys.testFlag(Qt::ShiftModifier) ? hitOf(ray, **m_shaped) : std::nullopt;
        Vec3 place = m_grab->point = ray.at(onHull.value_or(*abreast));
        if (!m_grab->twin && std::abs(place.x) < kMiddlePixels * pixelLengthAt(place))
            place.x = 0;
        return m_document.movePort(*port, place, m_grab->twin, m_grab->gesture);
    }
    HullPart part = m_document.hull().parts[*m_selection.part()];
    Vec3 way = (ray.at(*abreast) - m_grab->point) / m_grab->scale;
    // A single part stays on the middle line unless Shift frees it; the far one of a pair moves the other
    // way.
    if (!part.mirrored && m_grab->start.x == 0 && !keys.testFlag(Qt::ShiftModifier))
        way.x = 0;
    else if (part.mirrored && m_grab->point.x < 0 && m_grab->start.x >= 0)
        way.x = -way.x;
    const Vec3 to = glm::round((m_grab->start + way) * 100.0F) / 100.0F;
    part.position = {to.x, to.y, to.z};
    m_document.setPart(*m_selection.part(), part, m_grab->gesture);
}

bool ShipView::nudge(Vec3 steps, bool repeated)
{
    m_nudging = repeated ? m_nudging : m_document.newGesture();
    if (const std::optional<PortId> port = m_selection.port()) {
        const Vec3 place =
            placeOf(m_document.ports(port->weapon)[port->index]) + steps * (kPortStep * shape().length);
        m_document.movePort(*port, place, m_selection.mirrors ? m_document.twinOf(*port) : std::nullopt,
                            m_nudging);
    } else if (const std::optional<int> index = m_selection.part()) {
        HullPart part = m_document.hull().parts[*index];
        const Vec3 to = glm::round((vectorOf(part.position) + steps * kPartStep) * 100.0F) / 100.0F;
        part.position = {to.x, to.y, to.z};
        m_document.setPart(*index, part, m_nudging);
    }
    return m_selection.port() || m_selection.part();
}

} // namespace fracas::editor
