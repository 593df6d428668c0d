#include "game/titles/dogfight/view/radar.h"

#include "game/engine/scene/shapes.h"
#include "game/titles/dogfight/rules/aim.h"
#include "game/titles/dogfight/view/fleet.h"

#include <glm/gtc/quaternion.hpp>

namespace fracas::dogfight {
namespace {

constexpr Art kCorner{"dogfight/corner"};
constexpr Art kDot{"dogfight/dot"};
constexpr Art kFriend{"dogfight/friend"};
constexpr Art kFoe{"dogfight/foe"};
constexpr Art kSight{"dogfight/sight"};
constexpr Art kLead{"dogfight/lead"};
constexpr Art kHit{"dogfight/hit"};
constexpr Art kChevron{"dogfight/chevron"};

constexpr float kQuarterTurn = glm::half_pi<float>();
// From the middle, in heights of the glass.
constexpr float kDotsRadius = 0.34F;

Point middleOf(const Glass& glass)
{
    return {glass.width / 2, glass.height / 2};
}

Point towards(float angle)
{
    return {std::cos(angle), std::sin(angle)};
}

// The way in which to turn to it, clockwise from the right.
float bearingOf(Vec3 place, const Moment& moment)
{
    const Vec3 local = moment.camera().seen(place);
    return std::atan2(-local.y, local.x);
}

std::optional<Point> placeOnGlass(Vec3 place, const Glass& glass, const Moment& moment)
{
    const std::optional<Point> point = moment.camera().project(place, {0, 0, glass.width, glass.height});
    const bool inside =
        point && point->x >= 0 && point->y >= 0 && point->x <= glass.width && point->y <= glass.height;
    return inside ? point : std::nullopt;
}

// A foe's marks are diamonds and a friend's squares, whatever the colours of their races.
bool isFoe(ShipId ship, const Moment& moment)
{
    const Seat seat = moment.context.seat;
    const int team = seat != kNoSeat             ? moment.confirmed.players[seat].team
                     : moment.subject != kNoShip ? moment.mission.ships[moment.subject].team
                                                 : 0;
    return moment.mission.ships[ship].team != team;
}

// People are named, and so is a ship that must be kept alive.
QString tagOf(ShipId ship, const Moment& moment)
{
    const Seat seat = moment.now.ships[ship].seat;
    if (seat != kNoSeat && seat < std::ssize(moment.context.looks) &&
        moment.now.players[seat].occupant == Occupant::Person)
        return QString::fromStdString(moment.context.looks[seat].name);
    return moment.mission.ships[ship].vital ? Words::tr("PROTECT") : QString();
}

void drawBrackets(const Glass& glass, const Moment& moment, ShipId ship, Point centre, Argb colour)
{
    const bool targeted = ship == moment.target();
    const float distance = glm::distance(moment.placeOf(ship), moment.camera().pose.position);
    const float seen = 0.7F * moment.shapeOf(ship).radius * magnification(ship, moment) *
                       moment.camera().focalLength(glass.height) / distance;
    const float half = std::min(seen + (targeted ? 9.0F : 5.0F), glass.height / 2);
    const float size = half > 30 ? 16 : targeted ? 12 : 8;
    const bool foe = isFoe(ship, moment);
    for (int corner = 0; corner < 4; ++corner) {
        const float angle = kQuarterTurn * (static_cast<float>(corner) + (foe ? 0.5F : 0));
        glass.mark(kCorner, centre - towards(angle + kQuarterTurn / 2) * (half * 1.414F), size, colour,
                   angle);
    }
    const float reach = foe ? half * 1.414F : half;
    if (const QString tag = tagOf(ship, moment); !tag.isEmpty())
        glass.say(tag, {centre.x - 80, centre.y - reach - 22, 160, 18}, 13, colour, Align::Centre);
    if (targeted) {
        glass.bar({centre.x - 16, centre.y + reach + 7, 32, 3},
                  moment.now.ships[ship].hull / moment.mission.classOf(ship).maxHull, colour);
    }
}

void drawDot(const Glass& glass, const Moment& moment, ShipId ship, Argb colour)
{
    const bool targeted = ship == moment.target();
    const float bearing = bearingOf(moment.placeOf(ship), moment);
    const float radius = glass.height * kDotsRadius;
    glass.mark(isFoe(ship, moment) ? kFoe : kFriend, middleOf(glass) + towards(bearing) * radius,
               targeted || moment.mission.classOf(ship).large ? 18 : 12, colour);
    if (targeted)
        glass.mark(kChevron, middleOf(glass) + towards(bearing) * (radius + 17), 22, colour, bearing);
}

void drawContact(const Glass& glass, const Moment& moment, ShipId ship, Argb colour)
{
    if (const std::optional<Point> place = placeOnGlass(moment.placeOf(ship), glass, moment))
        drawBrackets(glass, moment, ship, *place, colour);
    else if (moment.own != kNoShip || moment.inCockpit)
        drawDot(glass, moment, ship, colour);
}

void drawLead(const Glass& glass, const Moment& moment)
{
    const ShipId target = moment.target();
    const std::optional<Lead> lead = leadOf(moment.now, moment.mission, moment.subject);
    if (!lead || target == kNoShip)
        return;
    const Vec3 place = lead->place + moment.placeOf(target) - moment.now.ships[target].position;
    const Ship& ship = moment.now.ships[moment.subject];
    const bool onIt = lead->inRange && kAssistCone.holds(ship.forward(), lead->place - ship.position);
    if (const std::optional<Point> point = placeOnGlass(place, glass, moment))
        glass.mark(kLead, *point, 18,
                   onIt ? palette::kGood : faded(kTargetColour, lead->inRange ? 1 : 0.35F));
}

struct Hanging {
    Vec3 position;
    float radius = 0;
    Vec3 sight; // from the camera towards it
};

Hanging hang(const Glass& glass, const Moment& moment, Point centre, float radius)
{
    constexpr float depth = 1.3F;
    const Camera& camera = moment.camera();
    const float unit = depth / camera.focalLength(glass.height);
    const Point offset = (centre - middleOf(glass)) * unit;
    const Vec3 way = camera.pose.rotation * Vec3{offset.x, -offset.y, -depth};
    return {camera.pose.position + way, radius * unit, glm::normalize(way)};
}

} // namespace

void drawRadar(const Glass& glass, const Moment& moment)
{
    for (ShipId ship = 0; ship < moment.mission.shipCount(); ++ship) {
        if (!moment.shows(ship) || ship == moment.subject || ship == moment.target())
            continue;
        const float distance = glm::distance(moment.placeOf(ship), moment.camera().pose.position);
        const float opacity = std::clamp(1.15F - distance / 1800, 0.6F, 1.0F);
        drawContact(glass, moment, ship, faded(radarColour(moment.mission.raceOf(ship)), opacity));
    }
    if (moment.target() != kNoShip)
        drawContact(glass, moment, moment.target(), kTargetColour);
}

void drawSights(const Glass& glass, const Moment& moment, float hit)
{
    const Ship& ship = moment.now.ships[moment.subject];
    const ShipClass& shipClass = moment.mission.classOf(moment.subject);
    const Point middle = middleOf(glass);
    const bool recharging = ship.laser.state == LaserState::Recharging;
    const bool locks = targetInLaserReach(moment.now, moment.mission, moment.subject);
    drawLead(glass, moment);
    glass.mark(kSight, middle, 88, locks ? palette::kGood : faded(kLine, 0.9F));
    if (hit > 0)
        glass.mark(kHit, middle, 60, faded(kWhite, hit));
    glass.bar({middle.x - 22, middle.y + 52, 44, 2}, ship.power / shipClass.maxPower,
              faded(recharging ? palette::kAmber : kLine, 0.8F));

    // Within these marks the laser finds the target by itself.
    const float cone = moment.camera().focalLength(glass.height) * std::tan(glm::radians(15.0F));
    for (int corner = 0; corner < 4; ++corner) {
        const float angle = kQuarterTurn * (static_cast<float>(corner) + 0.5F);
        glass.mark(kChevron, middle + towards(angle) * cone, 16, faded(locks ? palette::kGood : kLine, 0.55F),
                   angle);
    }
    if (const float pain = 1 - moment.secondsSince(ship.hurtAt); pain > 0 && moment.shows(ship.attacker)) {
        const float bearing = bearingOf(moment.placeOf(ship.attacker), moment);
        for (const float radius : {70.0F, 81.0F})
            glass.mark(kChevron, middle + towards(bearing) * radius, 40, faded(palette::kBad, pain), bearing);
    }
}

void drawMouseStick(const Glass& glass, Point pointer)
{
    constexpr int beads = 5;
    const Point offset = pointer - middleOf(glass);
    for (int bead = 1; bead < beads; ++bead) {
        const Point place = middleOf(glass) + offset * (static_cast<float>(bead) / beads);
        glass.fill({place.x - 1, place.y - 1, 2, 2}, faded(kLine, 0.6F));
    }
    glass.mark(kDot, pointer, 16, kLine);
}

// The cone's point is towards +z. Its wide end is lighter, so that it is plain which end one sees.
Holograms::Holograms() : m_sphere(modelOf({ballMesh(1, 24)}))
{
    constexpr int sides = 20;
    constexpr std::array<Argb, 7> colours{0xffffe040, 0xffffd020, 0xffc86010, 0xfffff8c0,
                                          0xfffff8c0, 0xb0ffe040, 0x70ffe040};
    const auto hoop = [](float z, float radius) { return Hoop{{{0, 0, z}}, radius, -0.3F}; };
    const std::array hoops{hoop(1, 0),         hoop(0.5F, 0.15F),  hoop(-0.8F, 0.54F), hoop(-0.8F, 0.54F),
                           hoop(-0.8F, 0.45F), hoop(-0.8F, 0.44F), hoop(-0.8F, 0)};
    Mesh cone = skinOver(hoops, sides);
    for (std::size_t i = 0; i < cone.vertices.size(); ++i)
        cone.vertices[i].colour = colours[i / sides];
    m_cone = modelOf({cone});
}

// It hangs to one side, so it is turned as much as the eye is to see it.
void Holograms::drawCompass(const Glass& glass, const Moment& moment, Point centre, float radius) const
{
    const Hanging place = hang(glass, moment, centre, radius);
    const Pose& eye = moment.camera().pose;
    const Vec3 ahead = eye.rotation * Vec3{0, 0, -1};
    const Vec3 way = directionOf(moment.placeOf(moment.target()) - eye.position, ahead);
    const Pose pose{place.position, Rotation(ahead, place.sight) * lookingAlong(way)};
    // Near the edge of the view a ball would be drawn as an egg.
    const Placement sphere{{place.position, glm::quatLookAtLH(place.sight, ahead)},
                           Vec3{1, glm::dot(ahead, place.sight), 1} * place.radius,
                           faded(kLine, 0.3F),
                           0.4F};
    flockOf(moment.space, m_sphere, Finish::Shell).places.push_back(sphere);
    flockOf(moment.space, m_cone, Finish::Shell)
        .places.push_back({pose, Vec3{0.82F * place.radius}, kWhite, 0.2F});
}

void Holograms::drawTarget(const Glass& glass, const Moment& moment, Point centre, float radius)
{
    const Hanging place = hang(glass, moment, centre, radius);
    const Pose& target = moment.poses[moment.target()];
    const ShipShape& shape = moment.shapeOf(moment.target());
    const Vec3 way = directionOf(target.position - moment.camera().pose.position, place.sight);
    const Pose pose{place.position, Rotation(way, place.sight) * target.rotation};
    for (const std::shared_ptr<const Model>& model : shape.models)
        flockOf(moment.space, model, Finish::Plated)
            .places.push_back({pose, Vec3{place.radius / shape.radius}, 0xff242c38, 1});
}

} // namespace fracas::dogfight
