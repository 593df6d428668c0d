// A view of three dimensions whose camera circles a point, and which can say what lies under the pointer.
// Dragging with the right button turns it, with the middle one or with Shift moves it, and the wheel zooms.
#pragma once

#include "editor/widgets/scene_view.h"
#include "game/engine/scene/space.h"

namespace fracas::editor {

struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 0, -1}; // of length 1

    Vec3 at(float distance) const { return origin + direction * distance; }
    // Each gives the distance to the nearest hit ahead.
    std::optional<float> hitPlane(Vec3 point, Vec3 normal) const;
    std::optional<float> hitBall(Vec3 centre, float radius) const;
    std::optional<float> hitBox(Vec3 least, Vec3 most) const;
    std::optional<float> hitTriangle(Vec3 a, Vec3 b, Vec3 c) const;
    std::optional<float> hitMesh(const Mesh& mesh) const;
};

// As lines of one pixel.
void addBoxEdges(Space& space, Vec3 least, Vec3 most, Argb colour);

// +y is up. With no yaw or pitch the camera looks along -z.
struct Orbit {
    Vec3 target{0};
    float distance = 10;
    float yaw = 0.6F;   // radians
    float pitch = 0.5F; // above the horizon
    float fieldOfView = 0.8F;
    float closest = 0.1F, furthest = 1e6F; // bounds of the distance

    Camera camera() const;
    // Moves so that a ball fills the view.
    void frame(Vec3 centre, float radius);
};

class OrbitView : public SceneView {
    Q_OBJECT
public:
    explicit OrbitView(QWidget* parent = nullptr);

    // Call update() after changing it.
    Orbit& orbit() { return m_orbit; }
    const Orbit& orbit() const { return m_orbit; }
    Ray rayThrough(QPointF pixel) const;
    std::optional<QPointF> pixelOf(Vec3 place) const;
    // The length that one pixel covers at that place, for handles of a constant size.
    float pixelLengthAt(Vec3 place) const;

protected:
    // The space has its window and camera. Labels go into the scene's HUD.
    virtual void composeSpace(Space& space, Scene& scene) = 0;
    // The left button. If press gives false, the drag turns the camera, and drag and release are not called.
    virtual bool press(QPointF /*pixel*/, Qt::KeyboardModifiers) { return false; }
    virtual void drag(QPointF /*pixel*/, Qt::KeyboardModifiers) {}
    virtual void release() {}
    // With no button down.
    virtual void hover(QPointF /*pixel*/) {}
    // A key asks to move the selection by so many steps along one axis; `repeated` while the key is held. If
    // this gives false, an arrow turns the camera.
    virtual bool nudge(Vec3 /*steps*/, bool /*repeated*/) { return false; }
    // For a view that overrides nudge.
    void describeNudging();

    void compose(Scene& scene) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Turn, Move, Edit };

    void turn(QPointF pixels);
    void zoom(float notches);
    Vec3 stepOf(const QKeyEvent& key) const;

    Orbit m_orbit;
    Drag m_drag = Drag::None;
    QPointF m_pointer;
};

} // namespace fracas::editor
