// A class of ship: its text, and its shape, which is saved beside it in models/.
#pragma once

#include "editor/ship/class_document.h"
#include "game/engine/scene/space.h"
#include "game/titles/dogfight/hull/hull.h"
#include "game/titles/dogfight/rules/keys.h"

namespace fracas::editor {

struct PortId {
    dogfight::FileKind weapon = dogfight::FileKind::Laser;
    int index = 0;

    bool operator==(const PortId&) const = default;
};

inline Vec3 placeOf(const dogfight::PortRecord& port)
{
    return {port.x, port.y, port.z};
}

dogfight::Keys<dogfight::PortRecord> portKeys(dogfight::FileKind weapon);

class ShipDocument : public ClassDocument {
    Q_DECLARE_TR_FUNCTIONS(ShipDocument)
public:
    ShipDocument();

    // What adopt() takes for a ship with a hull of parts.
    static QByteArray contentOf(const QByteArray& text, const QByteArray& hull);

    const dogfight::ShipFile& ship() const { return m_ship; }
    const std::vector<dogfight::PortRecord>& ports(dogfight::FileKind weapon) const;
    Firepower firepower(dogfight::FileKind weapon) const;
    // The one at the same place on the other side.
    std::optional<PortId> twinOf(PortId port) const;

    // In a pair, a port that is off the middle gets a twin. Gives the first.
    Result<PortId> addPorts(dogfight::FileKind weapon, Vec3 place, bool inPair);
    void movePort(PortId port, Vec3 place, std::optional<PortId> twin, Gesture gesture = Gesture::None);
    void removePort(PortId port);

    // It has no parts while the shape is an imported model.
    const dogfight::Hull& hull() const { return m_hull; }
    // Another object whenever the shape has changed. It holds nothing for a ship without a shape.
    const std::shared_ptr<const std::optional<ModelData>>& model() const { return m_model; }
    Result<> importModel(const QString& file);
    // The first part takes the place of an imported model.
    Result<> addPart(const dogfight::HullPart& part);
    Result<> setPart(int index, const dogfight::HullPart& part, Gesture gesture = Gesture::None);
    void deletePart(int index);

    TextDraft draft() const override;
    QByteArray snapshot() const override;

protected:
    Result<> restore(const QByteArray& content, const QString& origin) override;
    Result<> read(const QString& path) override;
    Result<> write(const QString& path) override;

private:
    // One of the two, or neither.
    struct Shape {
        QByteArray hull;
        std::shared_ptr<const std::optional<ModelData>> imported;

        bool operator==(const Shape&) const = default;
    };
    class Reshape;

    Result<> editHull(const QString& label, const std::function<void(KeyValueText&)>& change,
                      Gesture gesture);
    void setShape(Shape shape);
    const QByteArray& glb() const;
    Result<> writeShape(const QString& path);

    dogfight::ShipFile m_ship;
    Shape m_shape;
    dogfight::Hull m_hull;
    std::shared_ptr<const std::optional<ModelData>> m_model;
    mutable std::optional<QByteArray> m_glb;
    // What lies beside which file already, and need not be written again.
    std::optional<std::pair<QString, Shape>> m_stored;
};

} // namespace fracas::editor
