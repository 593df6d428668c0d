// A ship on a turntable, with handles on its ports. Ports and the parts of its hull are dragged here.
#pragma once

#include "editor/ship/ship_document.h"
#include "editor/space/outline.h"
#include "editor/widgets/orbit_view.h"
#include "game/titles/dogfight/view/backdrop.h"
#include "game/titles/dogfight/view/ship_shape.h"

namespace fracas::editor {

// The first number of a path in a ship's outline.
enum ShipBranch : std::uint8_t { Lasers, Cannon, HullParts };

constexpr Argb kLaserColour = 0xffc078ff;
constexpr Argb kCannonColour = 0xff45e3dc;

struct ShipSelection {
    Path path;
    bool mirrors = true; // whether a port takes its twin along

    std::optional<PortId> port() const;
    std::optional<int> part() const;
};

Path pathOf(PortId port);

// The stars behind a ship that is on show, and the slow turn round it.
class Turntable : public OrbitView {
public:
    Turntable();

    void setTurning(bool turning);
    void frame(float radius);

protected:
    void setStage(Space& space);

private:
    dogfight::Backdrop m_backdrop;
    bool m_turning = false;
};

class ShipView : public Turntable {
public:
    // `selection` outlives it, and is changed through `select`.
    ShipView(ShipDocument& document, const ShipSelection& selection, std::function<void(const Path&)> select);

    const dogfight::ShipShape& shape();

private:
    struct Grab {
        Path path;
        Gesture gesture = Gesture::None;
        std::optional<PortId> twin;
        Vec3 point{0};   // where it was taken hold of
        Vec3 start{0};   // a part's position then
        float scale = 1; // of the hull then; it changes as the part moves
    };

    void composeSpace(Space& space, Scene& scene) override;
    bool press(QPointF pixel, Qt::KeyboardModifiers keys) override;
    void drag(QPointF pixel, Qt::KeyboardModifiers keys) override;
    void release() override { m_grab.reset(); }
    void hover(QPointF pixel) override;
    bool nudge(Vec3 steps, bool repeated) override;

    void drawPorts(dogfight::FileKind weapon, Space& space, Scene& scene) const;
    void outlinePart(int part, Space& space) const;
    std::optional<PortId> portAt(QPointF pixel) const;
    std::optional<float> hitOf(const Ray& ray, const ModelData& model) const;
    Vec3 inShip(const std::array<float, 3>& point) const;

    ShipDocument& m_document;
    const ShipSelection& m_selection;
    std::function<void(const Path&)> m_select;
    std::shared_ptr<const std::optional<ModelData>> m_shaped; // what m_shape was made from
    dogfight::ShipShape m_shape;
    std::optional<Grab> m_grab;
    Gesture m_nudging = Gesture::None;
};

} // namespace fracas::editor
