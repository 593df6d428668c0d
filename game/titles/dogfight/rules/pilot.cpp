#include "game/titles/dogfight/rules/pilot.h"

#include "game/titles/dogfight/rules/course.h"
#include "game/titles/dogfight/rules/step.h"

#include <algorithm>

namespace fracas::dogfight {
namespace {

constexpr Tick kLookoutTicks = 6; // between looks for what it might hit
constexpr Tick kPatienceTicks = 12 * kTicksPerSecond;
constexpr Tick kVeerTicks = 4 * kTicksPerSecond;
constexpr Tick kWanderTicks = 5 * kTicksPerSecond;
constexpr Tick kTurnBackTicks = 2 * kTicksPerSecond;
constexpr int kWarshipSlowness = 3; // in all that it does by the clock
constexpr float kComeRoundPart = 3; // of the least attack range: far enough for another run
constexpr float kAttackSpeedPart = 0.7F;
constexpr float kWanderRange = 300; // from its berth
// The nose trails what it follows by about this long, so it follows a place further on.
constexpr float kSteeringLagSeconds = 0.4F;
constexpr Tick kRethinkTicks = 3 * kTicksPerSecond; // for a bot in a seat

class ComputerPilot {
public:
    ComputerPilot(const Battle& battle, const Mission& mission, ShipId id, Tick response, Mind& mind,
                  Random& random)
        : m_battle(battle), m_mission(mission), m_id(id), m_ship(battle.ships[id]),
          m_class(mission.classOf(id)), m_now(battle.tick), m_response(response), m_mind(mind),
          m_random(random), m_target(isPrey(battle, mission, id, m_ship.target) ? m_ship.target : kNoShip)
    {
    }

    Helm fly()
    {
        if (const PilotState next = nextState(); next != m_mind.state)
            enter(next);
        Helm helm = steer();
        helm.laser = m_mind.state == PilotState::FireLaser && targetInLaserReach(m_battle, m_mission, m_id);
        helm.ball = m_mind.state == PilotState::FireBall;
        return helm;
    }

private:
    bool busy() const { return m_now < m_mind.busyUntil; }
    bool detouring() const { return m_now < m_mind.detourUntil; }
    Tick slowed(Tick ticks) const { return m_class.large ? ticks * kWarshipSlowness : ticks; }

    PilotState nextState() const
    {
        using enum PilotState;
        const bool justHurt = m_ship.hurtAt != 0 && m_now - m_ship.hurtAt <= 2;
        if (justHurt && !m_class.large && m_now >= m_mind.calmUntil)
            return Hit;
        const PilotState afresh = m_target == kNoShip ? FlyAround : Search;
        const bool sameTarget = m_target != kNoShip && m_target == m_mind.quarry;
        switch (m_mind.state) {
        case Idle:
        case FlyAround:
        case Dead:
            return afresh;
        case Hit:
            return busy() ? Hit : afresh;
        case Search:
            return m_target == kNoShip || busy() ? afresh : Attack;
        case Attack:
            return sameTarget ? chooseWeapon() : afresh;
        case FireLaser:
            return !sameTarget ? afresh : laserIsOn() ? FireLaser : Attack;
        case FireBall:
            return sameTarget ? Attack : afresh;
        }
        return afresh;
    }

    void enter(PilotState state)
    {
        const bool firedLaser =
            m_mind.state == PilotState::FireLaser && m_ship.laser.state != LaserState::Ready;
        if (firedLaser || state == PilotState::Search || state == PilotState::FireBall)
            m_mind.busyUntil = m_now + m_response;
        if (firedLaser || state == PilotState::FireBall) {
            m_mind.ballIsNext = firedLaser;
            m_mind.patientUntil = m_now + slowed(kPatienceTicks);
        }
        if (m_mind.state == PilotState::Search) {
            m_mind.quarry = m_target;
            m_mind.patientUntil = m_now + slowed(kPatienceTicks);
        }
        if (m_mind.state == PilotState::FlyAround)
            m_mind.detourUntil = 0;
        if (state == PilotState::Hit) {
            m_mind.rollsRight = m_random.percent(50);
            m_mind.busyUntil = m_now + kBarrelRollTicks;
            m_mind.calmUntil = m_mind.busyUntil + kCalmTicks;
        }
        m_mind.state = state;
    }

    bool laserIsOn() const
    {
        return m_ship.laser.state != LaserState::Recharging &&
               targetInLaserReach(m_battle, m_mission, m_id, kReadyingCone);
    }

    bool ballIsOn() const
    {
        if (!canFireBall(m_ship, m_class, m_now))
            return false;
        // Balls that drain the power as fast as it returns would keep the laser from ever recharging.
        const BallPort& port = m_class.cannon[m_ship.nextPort];
        const float regained =
            m_class.powerRegen * kTickSeconds * static_cast<float>(std::max(port.reloadTicks, m_response));
        if (m_ship.laser.state == LaserState::Recharging && port.powerUsage > regained * 0.6F)
            return false;
        const std::optional<Lead> lead = leadOf(m_battle, m_mission, m_id);
        const Cone cone = m_ship.seat == kNoSeat ? kBallCone : kAssistCone;
        return lead && lead->inRange && cone.holds(m_ship.forward(), lead->place - m_ship.position);
    }

    PilotState chooseWeapon() const
    {
        if (busy())
            return PilotState::Attack;
        const bool laser = m_ship.laser.state == LaserState::Ready &&
                           m_ship.power > kLaserEmptyPart * m_class.maxPower && laserIsOn();
        if ((!laser || m_mind.ballIsNext) && ballIsOn())
            return PilotState::FireBall;
        return laser ? PilotState::FireLaser : PilotState::Attack;
    }

    Vec3 randomOffset()
    {
        // One by one, as the order in which arguments are worked out differs between compilers.
        Vec3 offset;
        for (int axis = 0; axis < 3; ++axis)
            offset[axis] = 2 * m_random.unit() - 1;
        return offset;
    }

    void detour(Vec3 direction, Tick ticks)
    {
        m_mind.detour = directionOf(direction, m_ship.forward());
        m_mind.detourUntil = m_now + slowed(ticks);
    }

    Course wander()
    {
        const ShipId leader = m_battle.wings[m_mission.ships[m_id].wing].leader;
        if (leader > m_id)
            return formationCourse(m_battle, m_mission, m_id, leader);
        if (!detouring())
            detour(m_mission.ships[m_id].position + randomOffset() * kWanderRange - m_ship.position,
                   kWanderTicks);
        return {m_mind.detour, m_class.maxSpeed * kAttackSpeedPart};
    }

    Course pursue()
    {
        const Ship& target = m_battle.ships[m_target];
        const Vec3 forward = m_ship.forward();
        const Vec3 towards = directionOf(target.position - m_ship.position, forward);
        const float range = rangeTo(m_battle, m_mission, m_id, m_target);
        const bool inRange = range <= m_class.maxAttackRange;
        if (!inRange)
            m_mind.patientUntil = m_now + slowed(kPatienceTicks);
        const bool circling = m_now >= m_mind.patientUntil;
        if (!detouring() && (range < m_class.minAttackRange || circling)) {
            const Vec3 wish = forward + randomOffset() * 0.5F;
            detour(directionOf(wish - towards * glm::dot(wish, towards), forward) - towards * 0.3F,
                   kVeerTicks);
            m_mind.patientUntil = m_mind.detourUntil + slowed(kPatienceTicks);
        }
        if (detouring() && (range < kComeRoundPart * m_class.minAttackRange ||
                            m_mind.detourUntil - m_now > slowed(kVeerTicks) / 2))
            return {m_mind.detour, m_class.maxSpeed};
        m_mind.detourUntil = 0;

        const Vec3 velocity = target.velocity();
        Vec3 aim = target.position;
        if (const auto lead =
                m_mind.state == PilotState::FireLaser ? std::nullopt : leadOf(m_battle, m_mission, m_id);
            lead && lead->inRange)
            aim = lead->place;
        aim += (velocity - towards * glm::dot(velocity, towards)) * kSteeringLagSeconds;
        const bool chasing = !inRange || glm::dot(velocity, towards) > m_class.maxSpeed / 2;
        return {directionOf(aim - m_ship.position, forward),
                m_class.maxSpeed * (chasing ? 1 : kAttackSpeedPart)};
    }

    Course plan()
    {
        switch (m_mind.state) {
        case PilotState::FlyAround:
            return wander();
        case PilotState::Search:
            return {m_ship.forward(), std::max(m_ship.speed, 0.0F)};
        case PilotState::Hit:
            return {m_ship.forward(), m_class.maxSpeed};
        default:
            return pursue();
        }
    }

    // Whatever it is doing, the boundary comes first and other ships second.
    Helm steer()
    {
        Course course = plan();
        if ((m_now + m_id) % kLookoutTicks == 0)
            m_mind.obstacle = findObstacle(m_battle, m_mission, m_id);
        const bool dodges = m_battle.isFlying(m_mind.obstacle);
        if (dodges)
            course = courseRound(m_battle, m_mission, m_id, m_mind.obstacle, course.speed);
        const bool turnsBack = mustTurnBack(m_ship, m_class, m_mission);
        if (turnsBack) {
            detour(-m_ship.position, kTurnBackTicks);
            course = {m_mind.detour, mustBrake(m_ship, m_class, m_mission) ? 0 : course.speed};
        }
        Helm helm{.throttle = throttleFor(m_ship.speed, course.speed, m_class)};
        if (m_mind.state == PilotState::Hit && !dodges && !turnsBack) {
            helm.stick = {1, 0, m_mind.rollsRight ? 1 : -1};
        } else {
            helm.stick = stickTowards(m_ship, m_class, course.direction);
            helm.stick.z = rollFor(m_ship, m_class);
        }
        return helm;
    }

    const Battle& m_battle;
    const Mission& m_mission;
    ShipId m_id;
    const Ship& m_ship;
    const ShipClass& m_class;
    Tick m_now;
    Tick m_response;
    Mind& m_mind;
    Random& m_random;
    ShipId m_target; // none unless it is an enemy
};

Tick responseOf(Occupant occupant)
{
    switch (occupant) {
    case Occupant::EasyBot:
        return 60;
    case Occupant::NormalBot:
        return 20;
    default:
        return 6;
    }
}

// A seat is given its wing's target when it has none. A bot changes that for a fighter that is much nearer.
bool wantsNearest(const Battle& battle, const Mission& mission, ShipId id)
{
    const ShipId target = battle.ships[id].target;
    if (battle.tick % kRethinkTicks != id % kRethinkTicks)
        return false;
    const ShipId nearest = targetFor(Button::TargetNearest, battle, mission, id);
    if (!isPrey(battle, mission, id, nearest) || !isPrey(battle, mission, id, target))
        return isPrey(battle, mission, id, nearest);
    return !mission.classOf(nearest).large &&
           2 * rangeTo(battle, mission, id, nearest) < rangeTo(battle, mission, id, target);
}

} // namespace

Helm pilotShip(const Battle& battle, const Mission& mission, ShipId ship, Tick responseTicks, Mind& mind,
               Random& random)
{
    return ComputerPilot(battle, mission, ship, responseTicks, mind, random).fly();
}

Input pilotSeat(const Battle& battle, const Mission& mission, Seat seat, BotMemory& memory)
{
    const Player& player = battle.players[seat];
    if (player.ship != memory.ship)
        memory = {memory.random, player.ship};
    if (player.ship == kNoShip)
        return {};
    const Helm helm =
        pilotShip(battle, mission, player.ship, responseOf(player.occupant), memory.mind, memory.random);
    Input input{.stick = memory.stick.next({helm.stick.x, helm.stick.y, helm.stick.z})};
    input[Button::Faster] = helm.throttle > 0;
    input[Button::Slower] = helm.throttle < 0;
    input[Button::Laser] = helm.laser;
    input[Button::Ball] = helm.ball;
    input[Button::TargetNearest] = wantsNearest(battle, mission, player.ship);
    return input;
}

} // namespace fracas::dogfight
