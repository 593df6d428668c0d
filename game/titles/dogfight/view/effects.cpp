#include "game/titles/dogfight/view/effects.h"

#include "game/engine/scene/shapes.h"
#include "game/titles/dogfight/rules/aim.h"
#include "game/titles/dogfight/view/fleet.h"

#include <glm/gtc/quaternion.hpp>

namespace fracas::dogfight {
namespace {

constexpr Argb kEmber = 0xffffa040;
constexpr int kMotes = 420;
// The dust is a cube that repeats, round the camera.
constexpr float kDustSide = 80;
// Beyond it, sparks would be too small to see.
constexpr float kSparkRange = 450;

Mesh colouredSkin(std::span<const Hoop> hoops, std::span<const Argb> colours, int sides)
{
    Mesh mesh = skinOver(hoops, sides);
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i)
        mesh.vertices[i].colour = colours[i / sides];
    return mesh;
}

// Half a ball of radius 1, towards -z.
std::shared_ptr<const Model> domeModel()
{
    constexpr std::array<Argb, 7> colours{0x00fff0c0, 0xffffe8a0, 0xffffb848, 0xffff8828,
                                          0xffff6820, 0xfff05018, 0xffe84818};
    std::vector<Hoop> hoops;
    for (const float taper : {0.0F, 0.1F, 0.36F, 0.66F, 0.96F, 1.26F, glm::half_pi<float>()})
        hoops.push_back({{{0, 0, -std::sin(taper)}}, std::cos(taper), taper});
    constexpr int sides = 28;
    // Each vertex burns with a heat of its own, and stands out by it.
    Mesh dome = colouredSkin(hoops, colours, sides);
    Random random(1);
    for (Mesh::Vertex& vertex : std::span(dome.vertices).first(dome.vertices.size() - sides)) {
        const float heat = random.unit();
        vertex.position *= 0.95F + 0.1F * heat;
        vertex.colour = faded(vertex.colour, 0.45F + 0.55F * heat);
    }
    return modelOf({dome});
}

// Flat, with two sides, and brightest near its rim of radius 1.
std::shared_ptr<const Model> ringModel()
{
    constexpr std::array<Argb, 7> colours{0x00ffffff, 0x60ffffff, kWhite,    0x00ffffff,
                                          kWhite,     0x60ffffff, 0x00ffffff};
    const auto hoop = [](float z, float radius) { return Hoop{{{0, 0, z}}, radius, glm::half_pi<float>()}; };
    const std::array hoops{hoop(0, 0.55F),      hoop(0, 0.85F), hoop(0.02F, 0.96F), hoop(0, 1),
                           hoop(-0.02F, 0.96F), hoop(0, 0.85F), hoop(0, 0.55F)};
    return modelOf({colouredSkin(hoops, colours, 40)});
}

bool isNear(Vec3 place, const Moment& moment)
{
    return glm::distance(place, moment.camera().pose.position) < kSparkRange;
}

// On each wall that is near, round the place that is nearest.
void drawBoundary(const Moment& moment)
{
    constexpr float range = 500;
    constexpr float mesh = 50;
    constexpr int lines = 7;
    const Vec3 eye = moment.camera().pose.position;
    for (int axis = 0; axis < 3; ++axis) {
        const float nearness = 1 - (moment.mission.boundary - std::abs(eye[axis])) / range;
        if (nearness <= 0)
            continue;
        Vec3 foot = eye;
        foot[axis] = std::copysign(moment.mission.boundary, eye[axis]);
        for (const int across : {(axis + 1) % 3, (axis + 2) % 3}) {
            for (int line = -lines; line <= lines; ++line) {
                Vec3 middle = foot;
                middle[across] = (std::round(eye[across] / mesh) + static_cast<float>(line)) * mesh;
                const float share = std::max(0.0F, 1 - glm::distance(middle, foot) / (mesh * lines));
                Vec3 half{0};
                half[3 - axis - across] = mesh * lines * std::sqrt(share);
                const Argb colour = faded(palette::kBad, std::min(1.0F, 2 * nearness * share));
                moment.space.beams.push_back({middle, middle + half, 0.5F, colour, 0});
                moment.space.beams.push_back({middle, middle - half, 0.5F, colour, 0});
            }
        }
    }
}

} // namespace

Effects::Effects() : m_dome(domeModel()), m_ring(ringModel())
{
    for (int mote = 0; mote < kMotes; ++mote)
        m_dust.push_back(Vec3{m_random.unit(), m_random.unit(), m_random.unit()} * kDustSide);
}

void Effects::react(const Happening& happening, const Moment& moment)
{
    const ShipId ship = happening.ship;
    if (ship == kNoShip)
        return;
    const float length = moment.mission.classOf(ship).length;
    switch (happening.kind) {
    case EventKind::BallHit:
    case EventKind::Collided:
        if (!isNear(happening.position, moment))
            return;
        m_sparks.burst(happening.position, kEmber, 14, happening.amount > 100 ? 20 : 6, 0.6F);
        if (!moment.isEye(ship) && !moment.isEye(happening.other) && !moment.context.reduceFlashing)
            m_sparks.flash(happening.position, kEmber, 2.6F, 0.18F);
        return;
    case EventKind::Destroyed:
        return explode(ship, moment);
    case EventKind::Arrived:
        if (ship == moment.subject || moment.context.reduceFlashing)
            return;
        return m_sparks.flash(moment.placeOf(ship), 0xff80b8ff, std::max(10.0F, length), 0.9F);
    default:
        return;
    }
}

void Effects::explode(ShipId ship, const Moment& moment)
{
    const ShipClass& shipClass = moment.mission.classOf(ship);
    const Pose& pose = moment.poses[ship];
    const float radius = shipClass.length * (shipClass.large ? 0.75F : 1.7F);
    // Seen edge on, the ring would be a mere line.
    const Vec3 toEye = directionOf(moment.camera().pose.position - pose.position, {0, 0, 1});
    const Vec3 axis =
        moment.camera().pose.rotation * Vec3{0, 1, 0} + 0.4F * (toEye + 0.4F * randomDirection(m_random));
    m_explosions.push_back({{pose.position, lookingAlong(glm::normalize(axis))},
                            moment.confirmed.ships[ship].velocity() * 0.3F,
                            mixed(fireColour(moment.mission.raceOf(ship)), kWhite, 0.45F),
                            radius,
                            shipClass.large ? 3.4F : 1.5F});
    m_sparks.burst(pose.position, kEmber,
                   shipClass.large                 ? 160
                   : isNear(pose.position, moment) ? 40
                                                   : 10,
                   radius * (shipClass.large ? 1.6F : 2.4F), m_explosions.back().lifetime);
}

// Sparks fly where a beam burns, and from a ship that is nearly done for.
void Effects::scorch(const Moment& moment)
{
    constexpr double pause = 0.07;
    if (moment.clock - m_scorchedAt < pause)
        return;
    m_scorchedAt = moment.clock;
    for (ShipId id = 0; id < moment.mission.shipCount(); ++id) {
        const Ship& ship = moment.now.ships[id];
        if (!moment.shows(id))
            continue;
        if (ship.laser.burning != 0 && ship.laser.victim != kNoShip && !moment.isEye(ship.laser.victim)) {
            if (const Vec3 end = drawnBeamEnd(moment, id); isNear(end, moment))
                m_sparks.burst(end, kEmber, 4, 5, 0.45F);
        }
        const ShipClass& shipClass = moment.mission.classOf(id);
        if (ship.hull < 0.3F * shipClass.maxHull && !moment.context.reduceFlashing && !moment.isEye(id) &&
            isNear(ship.position, moment)) {
            m_sparks.flash(moment.placeOf(id) + randomDirection(m_random) * (0.4F * shipClass.radius),
                           0x90ff6020, shipClass.radius * 0.4F, 0.6F);
        }
    }
}

void Effects::draw(const Explosion& explosion, const Moment& moment) const
{
    const float spent = explosion.age / explosion.lifetime;
    const float left = 1 - spent;
    const float grown = 1 - left * left * left;
    const float radius = explosion.radius * (0.45F + 0.65F * grown);
    const Vec3 centre = explosion.pose.position + explosion.drift * (grown * explosion.lifetime / 3);
    const Vec3 up = explosion.pose.rotation * Vec3{0, 0, 1};
    const float dimming = moment.context.reduceFlashing ? 0.55F : 1;
    const Argb fire = faded(mixed(kWhite, 0xffff5030, spent), dimming * std::min(1.0F, 1.8F * left * left));
    for (const float side : {1.0F, -1.0F}) {
        const Pose pose{centre + up * (side * radius * 0.3F * grown), lookingAlong(up * -side)};
        flockOf(moment.space, m_dome, Finish::Shell).places.push_back({pose, Vec3{radius}, fire, 0.7F});
    }
    flockOf(moment.space, m_ring, Finish::Shell)
        .places.push_back({{centre, explosion.pose.rotation},
                           Vec3{explosion.radius * (0.6F + 2.4F * grown)},
                           faded(explosion.ringColour, left),
                           1});
    if (spent < 0.5F && !moment.context.reduceFlashing)
        moment.space.sparks.push_back(
            {centre, centre, radius * 1.5F, faded(0xffffd090, 0.9F - 1.8F * spent)});
}

void Effects::drawDust(const Moment& moment) const
{
    constexpr float exposureSeconds = 0.035F;
    const Pose& eye = moment.camera().pose;
    const Vec3 centre = eye.position + eye.rotation * Vec3{0, 0, -0.4F * kDustSide};
    const Vec3 smear = moment.shows(moment.subject)
                           ? moment.now.ships[moment.subject].velocity() * exposureSeconds
                           : Vec3{0};
    for (const Vec3& mote : m_dust) {
        const Vec3 offset = glm::mod(mote - centre, kDustSide) - kDustSide / 2;
        const float strength = 1 - glm::length(offset) / (kDustSide / 2);
        if (strength > 0)
            moment.space.sparks.push_back({centre + offset, centre + offset + smear, 0.03F,
                                           faded(0xffb8c8e8, std::min(0.6F, 2 * strength))});
    }
}

void Effects::draw(const Moment& moment)
{
    const float seconds = moment.context.elapsedSeconds;
    scorch(moment);
    for (Explosion& explosion : m_explosions) {
        draw(explosion, moment);
        explosion.age += seconds;
    }
    std::erase_if(m_explosions,
                  [](const Explosion& explosion) { return explosion.age >= explosion.lifetime; });
    m_sparks.draw(moment.space);
    m_sparks.advance(seconds);
    drawDust(moment);
    drawBoundary(moment);
}

} // namespace fracas::dogfight
