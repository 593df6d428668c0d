#include "game/titles/dogfight/view/fleet.h"

#include "game/engine/content/models.h"
#include "game/titles/common/view/timing.h"
#include "game/titles/dogfight/rules/aim.h"
#include "game/titles/dogfight/rules/dogfight.h"

#include <glm/gtc/quaternion.hpp>

namespace fracas::dogfight {
namespace {

constexpr float kCorrectionSeconds = 0.15F;
// No wrong guess is this far out: the state has been fetched again.
constexpr float kLeap = 60;
constexpr float kWashSeconds = 0.15F;
// A ball is drawn as long as the way that it flies in this time.
constexpr float kExposureTicks = 1.5F;
// In the models of all classes. Preparing them takes seconds for a million.
constexpr std::size_t kMaxFleetTriangles = 3 * ModelData::kMaxTriangles;

Pose poseAt(const Timeline& timeline, double time, ShipId id)
{
    const Tick tick = tickAfter(time);
    const Ship& before = battleOf(timeline.at(tick - 1)).ships[id];
    const Ship& after = battleOf(timeline.at(tick)).ships[id];
    const float share = before.flying() ? static_cast<float>(time - (tick - 1)) : 1;
    return {glm::mix(before.position, after.position, share),
            glm::normalize(glm::slerp(before.rotation, after.rotation, share))};
}

void drawBeams(const Moment& moment, ShipId ship)
{
    const Laser& laser = moment.now.ships[ship].laser;
    if (laser.burning == 0)
        return;
    const ShipClass& shipClass = moment.mission.classOf(ship);
    const Pose& pose = moment.poses[ship];
    const Argb colour = fireColour(moment.mission.raceOf(ship));
    const Vec3 end = drawnBeamEnd(moment, ship);
    const bool eye = moment.isEye(ship);
    const float radius = eye ? 0.045F : shipClass.large ? 2.2F : 0.36F;
    for (std::size_t port = 0; port < shipClass.lasers.size(); ++port) {
        if ((laser.burning >> port & 1) == 0)
            continue;
        const Vec3 place = shipClass.lasers[port].place;
        const Vec3 start =
            pose.position +
            pose.rotation * (eye ? Vec3{1.5F * place.x / shipClass.length, -0.62F, 1.05F} : place);
        // Beams come on at once, and the player's own cross the whole picture.
        const bool calm = moment.context.reduceFlashing;
        const Argb light = faded(colour, calm ? 0.55F : 1);
        moment.space.beams.push_back(
            {start, end, radius * (calm ? 0.6F : 1), light, light, calm ? 0.0F : 1.0F});
        if (!eye)
            moment.space.sparks.push_back({start, start, 2 * radius, colour});
    }
    if (laser.victim != kNoShip && !moment.isEye(laser.victim))
        moment.space.sparks.push_back({end, end, shipClass.large ? 7.0F : 1.8F, mixed(colour, kWhite, 0.5F)});
}

void drawBalls(const Moment& moment)
{
    for (const Ball& ball : moment.now.balls) {
        const auto age = static_cast<float>(moment.tick - ball.firedAt);
        if (age <= 0)
            continue;
        const bool large = moment.mission.classOf(ball.owner).large;
        // The player's own pass under the cockpit, instead of at the height of the eye.
        const Vec3 drop = moment.camera().pose.rotation *
                          Vec3{0, moment.isEye(ball.owner) ? -1.1F * std::max(0.0F, 1 - age / 30) : 0, 0};
        const Vec3 head = ball.after(age) + drop;
        const Vec3 tail = ball.after(std::max(0.0F, age - (large ? 7 : 1) * kExposureTicks)) + drop;
        const Vec3 eye = moment.camera().pose.position;
        const float distance = std::min(glm::distance(head, eye), glm::distance(tail, eye));
        // Never so large that it blinds, nor so small that it is taken for a star.
        const float radius = std::min(std::max(large ? 5.5F : 0.95F, 0.006F * distance), 0.06F * distance);
        moment.space.sparks.push_back({tail, head, radius, fireColour(moment.mission.raceOf(ball.owner))});
        moment.space.sparks.push_back({glm::mix(tail, head, 0.35F), head, 0.45F * radius, kWhite});
    }
}

std::optional<ModelData> modelOfClass(const ShipClass& shipClass, const ContentPack& pack)
{
    return findModel(pack, Dogfight::info().id, "models/" + shipClass.name);
}

} // namespace

ShipShape shapeOfClass(const ShipClass& shipClass, const ContentPack& pack)
{
    return shapeShip(modelOfClass(shipClass, pack), shipClass.length);
}

float magnification(ShipId ship, const Moment& moment)
{
    const float distance = glm::distance(moment.placeOf(ship), moment.camera().pose.position);
    return moment.mission.classOf(ship).large ? 1 : std::clamp(0.8F + distance / 200, 1.0F, 2.0F);
}

Vec3 drawnBeamEnd(const Moment& moment, ShipId ship)
{
    const Ship& shooter = moment.now.ships[ship];
    const Pose& pose = moment.poses[ship];
    if (!shooter.laser.locked || shooter.target == kNoShip)
        return pose.position + forwardOf(pose.rotation) * shooter.laser.length;
    return beamEnd(moment.now, ship) + moment.placeOf(shooter.target) -
           moment.now.ships[shooter.target].position;
}

Argb fireColour(const Race& race)
{
    return race.human ? 0xffa848ff : 0xffff2c20;
}

Fleet::Fleet(const Mission& mission, const ContentPack& pack)
    : m_poses(mission.ships.size()), m_tracks(mission.ships.size())
{
    std::size_t triangles = 0;
    for (const ShipClass& shipClass : mission.classes) {
        const std::optional<ModelData> model = modelOfClass(shipClass, pack);
        triangles += model ? model->triangles() : 0;
        m_shapes.push_back(
            shapeShip(triangles <= kMaxFleetTriangles ? model : std::nullopt, shipClass.length));
    }
}

void Fleet::follow(const Timeline& timeline, float seconds)
{
    const Battle& now = battleOf(timeline.at(tickAfter(timeline.ownTime)));
    const float healed = easing(seconds, kCorrectionSeconds);
    for (ShipId ship = 0; ship < std::ssize(m_tracks); ++ship) {
        Track& track = m_tracks[ship];
        if (track.guess && m_time >= timeline.first) {
            const Pose better = poseAt(timeline, m_time, ship);
            track.error.position += track.guess->position - better.position;
            track.error.rotation *= track.guess->rotation * glm::conjugate(better.rotation);
        }
        if (!track.guess || glm::length(track.error.position) > kLeap)
            track = {};
        track.error = {track.error.position * (1 - healed),
                       glm::normalize(glm::slerp(track.error.rotation, Pose().rotation, healed))};
        const Pose pose = poseAt(timeline, timeline.ownTime, ship);
        track.guess = now.ships[ship].flying() ? std::optional(pose) : std::nullopt;
        m_poses[ship] = {pose.position + track.error.position, track.error.rotation * pose.rotation};
    }
    m_time = timeline.ownTime;
}

void Fleet::draw(const Moment& moment)
{
    for (ShipId id = 0; id < moment.mission.shipCount(); ++id) {
        if (!moment.shows(id))
            continue;
        const Ship& ship = moment.now.ships[id];
        const ShipClass& shipClass = moment.mission.classOf(id);
        Trail& trail = m_tracks[id].trail;
        trail.follow(moment.shapeOf(id), m_poses[id], moment.context.elapsedSeconds);
        drawBeams(moment, id);
        if (moment.isEye(id))
            continue;
        ShipTouches touches{std::clamp(ship.speed / std::max(shipClass.maxSpeed, 1.0F), 0.0F, 1.0F)};
        touches.size = magnification(id, moment);
        if (!shipClass.large && !moment.context.reduceFlashing)
            touches.wash =
                faded(0x58ffa060, std::max(0.0F, 1 - moment.secondsSince(ship.hurtAt) / kWashSeconds));
        addShip(moment.space, moment.shapeOf(id), m_poses[id], touches);
        if (!shipClass.large)
            trail.draw(moment.space, moment.shapeOf(id));
    }
    drawBalls(moment);
}

} // namespace fracas::dogfight
