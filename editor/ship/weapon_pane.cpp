#include "editor/ship/weapon_pane.h"

#include "editor/ship/ship_view.h"
#include "editor/space/key_properties.h"
#include "game/engine/content/files.h"
#include "server/panel/widget_kit.h"

namespace fracas::editor {
namespace {

using namespace dogfight;

constexpr int kBallsShown = 12;

// The usual ship, firing in the weapon's own rhythm.
class FiringRange : public Turntable {
public:
    explicit FiringRange(const ClassDocument& document)
        : m_document(document), m_ship(leniently(readShip, document.classText(FileKind::Ship, kUsualShip))),
          m_shape(shapeShip(document.modelOf(kUsualShip), static_cast<float>(m_ship.length)))
    {
        setAccessibleName(QCoreApplication::translate("WeaponPane", "The weapon, firing"));
        orbit().yaw = 2.75F;
        orbit().pitch = 0.2F;
        frame(1.6F * m_shape.radius);
        setAnimated(true);
    }

    const ShipFile& ship() const { return m_ship; }

private:
    void composeSpace(Space& space, Scene&) override
    {
        setStage(space);
        addShip(space, m_shape, {});
        if (m_document.sort() == FileKind::Laser)
            burn(leniently(readLaser, m_document.text()), space);
        else
            shoot(leniently(readBall, m_document.text()), space);
    }

    void burn(const LaserFile& laser, Space& space) const
    {
        if (std::fmod(animatedSeconds() * 1000, laser.durationMs + laser.reloadMs) >= laser.durationMs)
            return;
        for (const PortRecord& port : m_ship.laserPorts)
            space.beams.push_back({placeOf(port), placeOf(port) + Vec3{0, 0, laser.range}, 0.2F, kLaserColour,
                                   kLaserColour, 1});
    }

    void shoot(const BallFile& ball, Space& space) const
    {
        const double pause = std::max(ball.reloadMs / 1000, 1.0 / kTicksPerSecond);
        const auto newest = static_cast<std::size_t>(animatedSeconds() / pause);
        for (std::size_t back = 0; back < kBallsShown && back <= newest && !m_ship.ballPorts.empty();
             ++back) {
            const std::size_t shot = newest - back;
            const double flown = (animatedSeconds() - static_cast<double>(shot) * pause) * ball.speed;
            const Vec3 place = placeOf(m_ship.ballPorts[shot % m_ship.ballPorts.size()]) + Vec3{0, 0, flown};
            if (flown > ball.range)
                continue;
            // Larger as it recedes, or all but the newest would be taken for stars.
            const auto radius = static_cast<float>(0.9 + 0.02 * flown);
            space.sparks.push_back({place, place + Vec3{0, 0, 4}, radius, kLaserColour});
            space.sparks.push_back({place, place + Vec3{0, 0, 4}, 0.45F * radius, kWhite});
        }
    }

    const ClassDocument& m_document;
    ShipFile m_ship;
    ShipShape m_shape;
};

class WeaponPane : public Pane {
    Q_DECLARE_TR_FUNCTIONS(WeaponPane)
public:
    explicit WeaponPane(ClassDocument& document)
        : Pane(document), m_document(document), m_range(new FiringRange(document))
    {
        setLayout(makeRow({m_range}));
        setFocusProxy(m_range);
        setHint(tr("Once it is saved, a ship's ports can choose this weapon by the name of its file."));
    }

    Properties properties() override
    {
        Properties all = m_document.sort() == FileKind::Laser
                             ? fieldsOf(laserKeys(), readLaser, m_range->ship().laserPorts.size())
                             : fieldsOf(ballKeys(), readBall, m_range->ship().ballPorts.size());
        std::ranges::move(m_document.duelProperties(), std::back_inserter(all));
        return all;
    }

private:
    template <class File>
    Properties fieldsOf(Keys<File> keys, File (*read)(std::string_view, Problems&), std::size_t ports)
    {
        const File file = leniently(read, m_document.text());
        Properties fields{headingProperty(tr("Weapon"))};
        for (const Key<File>& key : keys)
            fields.push_back(keyProperty(m_document, key, file));
        fields.push_back(headingProperty(tr("On a Hawk")));
        std::ranges::move(m_document.firepowerProperties(m_range->ship(), m_document.sort(),
                                                         firepowerOf(std::vector(ports, file))),
                          std::back_inserter(fields));
        return fields;
    }

    ClassDocument& m_document;
    FiringRange* m_range;
};

Kind weaponKind(FileKind sort, Kind kind, const QString& title, const QString& blurb, const QString& model)
{
    kind.makeDocument = [sort] { return std::make_unique<ClassDocument>(sort); };
    kind.makePane = [](Document& document) {
        return std::make_unique<WeaponPane>(static_cast<ClassDocument&>(document));
    };
    // The usual ship's, without the comments about it.
    const auto content = [model] {
        KeyValueText text(readFile(":/data/dogfight/" + model).value_or(QByteArray()));
        text.removeAll({});
        return text.bytes();
    };
    kind.templates = {{title, blurb, ":/ui/cards/edit/" + kind.id + ".jpg", content}};
    return spaceKind(sort, std::move(kind));
}

} // namespace

Kind laserKind()
{
    return weaponKind(FileKind::Laser, {"laser", WeaponPane::tr("Lasers"), "edit/laser"},
                      WeaponPane::tr("Laser"), WeaponPane::tr("A beam for your ships"),
                      "lasers/E-Laser Cannon (Katana).txt");
}

Kind energyBallKind()
{
    return weaponKind(FileKind::Ball, {"eball", WeaponPane::tr("Energy balls"), "edit/ball"},
                      WeaponPane::tr("Energy ball"), WeaponPane::tr("A cannon for your ships"),
                      "eballs/E-Energy Cannon (Shuriken).txt");
}

} // namespace fracas::editor
