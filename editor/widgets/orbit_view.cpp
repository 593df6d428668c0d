#include "editor/widgets/orbit_view.h"

#include "editor/widgets/keyboard.h"

#include <QMouseEvent>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtx/intersect.hpp>

namespace fracas::editor {
namespace {

constexpr float kRadiansPerPixel = 0.008F;
constexpr float kSteepest = 1.5707F;
constexpr float kZoomPerNotch = 1.15F;
constexpr qreal kPixelsPerArrow = 20;
constexpr float kStrideSteps = 10;

std::optional<float> ahead(bool hit, float distance)
{
    return hit && distance >= 0 ? std::optional(distance) : std::nullopt;
}

} // namespace

std::optional<float> Ray::hitPlane(Vec3 point, Vec3 normal) const
{
    float distance = 0;
    const bool hit = glm::intersectRayPlane(origin, direction, point, normal, distance);
    return ahead(hit, distance);
}

std::optional<float> Ray::hitBall(Vec3 centre, float radius) const
{
    float distance = 0;
    const bool hit = glm::intersectRaySphere(origin, direction, centre, radius * radius, distance);
    return ahead(hit, distance);
}

std::optional<float> Ray::hitBox(Vec3 least, Vec3 most) const
{
    const Vec3 toLeast = (least - origin) / direction;
    const Vec3 toMost = (most - origin) / direction;
    const Vec3 enter = glm::min(toLeast, toMost);
    const Vec3 leave = glm::max(toLeast, toMost);
    const float distance = std::max({0.0F, enter.x, enter.y, enter.z});
    return ahead(distance <= std::min({leave.x, leave.y, leave.z}), distance);
}

std::optional<float> Ray::hitTriangle(Vec3 a, Vec3 b, Vec3 c) const
{
    glm::vec2 within{0};
    float distance = 0;
    const bool hit = glm::intersectRayTriangle(origin, direction, a, b, c, within, distance);
    return ahead(hit, distance);
}

std::optional<float> Ray::hitMesh(const Mesh& mesh) const
{
    std::optional<float> nearest;
    const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[i]].position; };
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        const std::optional<float> hit = hitTriangle(corner(i), corner(i + 1), corner(i + 2));
        if (hit && (!nearest || *hit < *nearest))
            nearest = hit;
    }
    return nearest;
}

void addBoxEdges(Space& space, Vec3 least, Vec3 most, Argb colour)
{
    for (int corner = 0; corner < 8; ++corner) {
        const glm::bvec3 far((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
        for (int axis = 0; axis < 3; ++axis) {
            Streak edge{glm::mix(least, most, far), glm::mix(least, most, far), 0, colour};
            edge.to[axis] = most[axis];
            if (!far[axis])
                space.rods.push_back(edge);
        }
    }
}

Camera Orbit::camera() const
{
    const Rotation rotation = glm::angleAxis(yaw, Vec3(0, 1, 0)) * glm::angleAxis(-pitch, Vec3(1, 0, 0));
    return {{target + rotation * Vec3(0, 0, distance), rotation}, fieldOfView, distance / 50, distance * 400};
}

void Orbit::frame(Vec3 centre, float radius)
{
    target = centre;
    distance = std::clamp(radius / std::sin(fieldOfView / 2), closest, furthest);
}

OrbitView::OrbitView(QWidget* parent) : SceneView(parent)
{
    setAccessibleDescription(tr("The arrows turn the view, and + and - zoom."));
}

void OrbitView::describeNudging()
{
    setAccessibleDescription(
        tr("N selects. The arrows, PgUp and PgDn move the selection, with Shift by ten. Alt and "
           "the arrows turn the view, and + and - zoom."));
}

Ray OrbitView::rayThrough(QPointF pixel) const
{
    const Camera camera = m_orbit.camera();
    const Vec3 local(pixel.x() - width() / 2.0, height() / 2.0 - pixel.y(),
                     -camera.focalLength(box().height));
    return {camera.pose.position, camera.pose.rotation * glm::normalize(local)};
}

std::optional<QPointF> OrbitView::pixelOf(Vec3 place) const
{
    const std::optional<Point> pixel = m_orbit.camera().project(place, box());
    return pixel ? std::optional(QPointF(pixel->x, pixel->y)) : std::nullopt;
}

float OrbitView::pixelLengthAt(Vec3 place) const
{
    const Camera camera = m_orbit.camera();
    return std::abs(camera.seen(place).z) / camera.focalLength(box().height);
}

void OrbitView::compose(Scene& scene)
{
    auto space = std::make_shared<Space>();
    space->window = box();
    space->camera = m_orbit.camera();
    composeSpace(*space, scene);
    scene.spaces.push_back(std::move(space));
}

void OrbitView::mousePressEvent(QMouseEvent* event)
{
    if (m_drag == Drag::Edit && event->button() != Qt::LeftButton)
        return;
    m_pointer = event->position();
    if (event->button() == Qt::LeftButton && press(m_pointer, event->modifiers()))
        m_drag = Drag::Edit;
    else if (event->button() == Qt::MiddleButton || event->modifiers() & Qt::ShiftModifier)
        m_drag = Drag::Move;
    else
        m_drag = Drag::Turn;
}

void OrbitView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - std::exchange(m_pointer, event->position());
    if (m_drag == Drag::None)
        return hover(m_pointer);
    if (m_drag == Drag::Edit)
        return drag(m_pointer, event->modifiers());
    if (m_drag == Drag::Turn) {
        turn(moved);
    } else {
        m_orbit.target +=
            m_orbit.camera().pose.rotation * Vec3(-moved.x(), moved.y(), 0) * pixelLengthAt(m_orbit.target);
    }
    update();
}

void OrbitView::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_drag == Drag::Edit && event->button() != Qt::LeftButton)
        return;
    if (std::exchange(m_drag, Drag::None) == Drag::Edit)
        release();
}

void OrbitView::wheelEvent(QWheelEvent* event)
{
    zoom(static_cast<float>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep});
}

void OrbitView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const Vec3 step = stepOf(*event) * (event->modifiers() & Qt::ShiftModifier ? kStrideSteps : 1);
    if (step != Vec3{0} && !(event->modifiers() & Qt::AltModifier) && nudge(step, event->isAutoRepeat()))
        return;
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Minus ? -1 : 1);
    else if (const QPoint arrow = arrowOf(*event); !arrow.isNull())
        turn(QPointF(arrow) * -kPixelsPerArrow);
    else
        SceneView::keyPressEvent(event);
}

// The arrows go along the level axes that look most like their ways on the screen.
Vec3 OrbitView::stepOf(const QKeyEvent& key) const
{
    const float quarter = glm::half_pi<float>();
    const Rotation facing = glm::angleAxis(std::round(m_orbit.yaw / quarter) * quarter, Vec3(0, 1, 0));
    const QPoint arrow = arrowOf(key);
    const int rise = key.key() == Qt::Key_PageUp ? 1 : key.key() == Qt::Key_PageDown ? -1 : 0;
    return glm::round(facing * Vec3(arrow.x(), rise, arrow.y()));
}

void OrbitView::turn(QPointF pixels)
{
    m_orbit.yaw -= static_cast<float>(pixels.x()) * kRadiansPerPixel;
    m_orbit.pitch =
        std::clamp(m_orbit.pitch + static_cast<float>(pixels.y()) * kRadiansPerPixel, -kSteepest, kSteepest);
    update();
}

void OrbitView::zoom(float notches)
{
    m_orbit.distance =
        std::clamp(m_orbit.distance * std::pow(kZoomPerNotch, -notches), m_orbit.closest, m_orbit.furthest);
    update();
}

} // namespace fracas::editor
