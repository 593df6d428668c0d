#include "game/titles/dogfight/view/panels.h"

#include "game/engine/core/phrase.h"
#include "game/titles/dogfight/rules/aim.h"

#include <glm/gtc/quaternion.hpp>

namespace fracas::dogfight {
namespace {

constexpr float kRowHeight = 19;
constexpr float kLabelWidth = 62;

QString whole(float value)
{
    return QString::number(qRound(std::clamp(value, -1e8F, 1e8F)));
}

// Fills a panel from the top.
class Rows {
public:
    Rows(const Glass& glass, float left)
        : m_glass(glass), m_row{left, glass.height - kMargin - kPanelSize.y, kPanelSize.x, kRowHeight}
    {
    }

    Box next()
    {
        m_row.y += kRowHeight;
        return {m_row.x, m_row.y - kRowHeight, m_row.width, m_row.height};
    }

    void heading(const QString& name, const QString& note, Argb colour, Argb noteColour)
    {
        const Box row = next();
        m_glass.draw(Label{.spans = {words(name, colour)},
                           .box = {row.x, row.y, row.width * 0.56F, row.height},
                           .size = 19});
        m_glass.say(note, {row.x + row.width * 0.57F, row.y + 1, row.width * 0.43F, row.height}, 14,
                    noteColour, Align::Right);
        m_glass.rule({row.x, row.bottom() + 5}, row.width, colour);
        m_row.y += 12;
    }

    // Gives the room between the label and the figure.
    Box figure(const QString& label, const QString& value, Argb colour = kText)
    {
        const Box row = next();
        m_glass.say(label, row, 13, kDim);
        m_glass.say(value, row, 15, colour, Align::Right);
        return {row.x + kLabelWidth, row.centre().y - 2, row.width - kLabelWidth - 46, 4};
    }

    void gauges(const Ship& ship, const ShipClass& shipClass)
    {
        const float hull = ship.hull / shipClass.maxHull;
        m_glass.bar(figure(Words::tr("HULL"), whole(std::ceil(ship.hull))), hull,
                    healthColour(qRound(100 * std::clamp(hull, 0.0F, 1.0F)), 100));
        m_glass.bar(figure(Words::tr("POWER"), whole(ship.power)), ship.power / shipClass.maxPower,
                    ship.laser.state == LaserState::Recharging ? palette::kAmber : kLine);
        m_glass.bar(figure(Words::tr("SPEED"), whole(ship.speed)), ship.speed / shipClass.maxSpeed, kLine);
    }

    void three(const QString& label, const std::array<QString, 3>& values, float size, Argb colour)
    {
        const Box row = next();
        const float column = (row.width - kLabelWidth) / 3;
        m_glass.say(label, row, 13, kDim);
        Box cell{row.x + kLabelWidth, row.y, column, row.height};
        for (const QString& value : values) {
            m_glass.say(value, cell, size, colour, Align::Right);
            cell.x += column;
        }
    }

private:
    const Glass& m_glass;
    Box m_row;
};

std::array<QString, 3> inUnit(Vec3 values, const QString& unit)
{
    return {whole(values.x) + unit, whole(values.y) + unit, whole(values.z) + unit};
}

} // namespace

QString callSign(ShipId ship, const Mission& mission)
{
    return QString(Phrase::ofLevel(mission.wingOf(ship).name)) + u' ' +
           QString::number(mission.ships[ship].number);
}

QString orderName(Order order)
{
    if (order == Order::Attack)
        return Words::tr("Attack my target");
    return order == Order::Cover ? Words::tr("Cover me") : Words::tr("Break");
}

Vec3 attitudeOf(const Rotation& rotation)
{
    const Vec3 forward = forwardOf(rotation);
    const Vec3 left = rotation * Vec3{1, 0, 0};
    const Vec3 up = rotation * Vec3{0, 1, 0};
    return glm::degrees(Vec3{std::asin(std::clamp(forward.y, -1.0F, 1.0F)), std::atan2(-forward.x, forward.z),
                             std::atan2(left.y, up.y)});
}

void drawShipPanel(const Glass& glass, const Moment& moment)
{
    const ShipId id = moment.subject;
    const Ship& ship = moment.now.ships[id];
    const WingCommand& wing = moment.now.wings[moment.mission.ships[id].wing];
    const bool leads = wing.leader == id;
    if (wing.order != Order::Attack)
        glass.say(orderName(wing.order),
                  {kMargin, glass.height - kMargin - kPanelSize.y - 24, kPanelSize.x, 20}, 14,
                  palette::kAmber, Align::Right);
    Rows rows(glass, kMargin);
    rows.heading(callSign(id, moment.mission), leads ? Words::tr("IN COMMAND") : Words::tr("WINGMAN"),
                 id == moment.own ? kLine : radarColour(moment.mission.raceOf(id)),
                 leads ? palette::kAmber : kDim);
    rows.gauges(ship, moment.mission.classOf(id));
    const int supply = moment.mission.classOf(id).cannon.empty() ? 0 : kBallSupply - ship.ballsOut;
    const Box room = rows.figure(Words::tr("BALLS"), QString::number(supply));
    const float pitch = (room.width + 3) / kBallSupply;
    for (int ball = 0; ball < kBallSupply; ++ball)
        glass.fill({room.x + pitch * static_cast<float>(ball), room.y, pitch - 3, room.height},
                   faded(kLine, ball < supply ? 1 : 0.22F));
    rows.three({}, {Words::tr("PITCH"), Words::tr("TURN"), Words::tr("ROLL")}, 13, kDim);
    rows.three(Words::tr("ANGLE"), inUnit(attitudeOf(ship.rotation), QStringLiteral("°")), 15, kText);
    rows.three(Words::tr("RATE"), inUnit(ship.rates, Words::tr("°/s")), 15, kText);
}

void drawTargetPanel(const Glass& glass, const Moment& moment)
{
    const ShipId id = moment.target();
    Rows rows(glass, glass.width - kMargin - kPanelSize.x);
    if (id == kNoShip)
        return rows.heading(Words::tr("No target"), {}, kDim, kDim);
    const Mission& mission = moment.mission;
    rows.heading(callSign(id, mission), Phrase::ofLevel(mission.raceOf(id).name), kTargetColour,
                 radarColour(mission.raceOf(id)));
    rows.gauges(moment.now.ships[id], mission.classOf(id));
    const float range = rangeTo(moment.now, mission, moment.subject, id);
    rows.figure(Words::tr("DISTANCE"), whole(range),
                range <= mission.classOf(moment.subject).laserRange ? palette::kGood : kText);
    glass.say(Phrase::ofLevel(mission.classOf(id).name), rows.next(), 15);
    if (const std::string& name = mission.ships[id].name; !name.empty())
        glass.say(Words::tr("“%1”").arg(Phrase::ofLevel(name)), rows.next(), 15, kTargetColour);
    if (!mission.enemies(id, moment.subject))
        glass.say(Words::tr("FRIENDLY"), rows.next(), 13, palette::kGood);
}

} // namespace fracas::dogfight
