#include "game/titles/dogfight/view/sounds.h"

#include "game/titles/dogfight/rules/aim.h"

namespace fracas::dogfight {
namespace {

// What is fainter is left out, to keep the mixer's voices for what can be heard.
constexpr float kAudible = 0.04F;
constexpr float kFaintestCrash = 0.15F;
constexpr std::size_t kMostLoops = 7;

// At `earshot` it is half as loud. What is behind sounds a little lower.
SoundCue cueAt(const Moment& moment, std::string name, Vec3 place, float earshot, float loudness = 1)
{
    const Vec3 local = moment.camera().seen(place);
    const float distance = glm::length(local);
    const Vec3 way = local / std::max(distance, 4.0F);
    return {std::move(name), loudness * earshot / (earshot + distance), 0.9F * way.x,
            1 - 0.06F * std::max(0.0F, way.z)};
}

SoundCue weaponCue(const Moment& moment, const std::string& weapon, ShipId ship)
{
    const bool large = moment.mission.classOf(ship).large;
    return cueAt(moment,
                 weapon + (moment.mission.raceOf(ship).human ? "-human" : "-alien") +
                     (large ? "-warship" : "-fighter"),
                 moment.placeOf(ship), large ? 160 : 25, 0.7F);
}

void play(const Moment& moment, SoundCue cue, float leastGain = 0)
{
    cue.gain = std::max(cue.gain, leastGain);
    if (cue.gain >= kAudible)
        moment.scene.sound.cues.push_back(std::move(cue));
}

void playOwn(const Happening& happening, const Moment& moment)
{
    switch (happening.kind) {
    case EventKind::Targeted:
        return play(moment, {"target-lock"});
    case EventKind::Boarded:
        return play(moment, {"ship-jump"});
    case EventKind::LaserReady:
        return play(moment, {"laser-ready", 0.7F});
    default:
        return;
    }
}

} // namespace

void playHappening(const Happening& happening, const Moment& moment)
{
    const ShipId ship = happening.ship;
    if (ship == kNoShip)
        return;
    const bool byOwn = moment.own != kNoShip && happening.other == moment.own;
    const bool large = moment.mission.classOf(ship).large;
    switch (happening.kind) {
    case EventKind::BallFired:
        return play(moment, weaponCue(moment, "ball", ship));
    case EventKind::BallHit:
        return play(moment, cueAt(moment, "hull-hit", happening.position, 25), byOwn ? 0.35F : 0);
    case EventKind::Collided:
        return play(moment, cueAt(moment, "ship-collide", happening.position, 80), kFaintestCrash);
    case EventKind::Destroyed:
        if (byOwn && moment.mission.enemies(ship, moment.own))
            play(moment, {"kill-confirm"});
        return play(
            moment,
            cueAt(moment, large ? "warship-explode" : "ship-explode", happening.position, large ? 900 : 180),
            kFaintestCrash);
    case EventKind::Arrived:
        return play(moment, cueAt(moment, "ship-jump", happening.position, 150));
    case EventKind::Ordered:
        if (moment.own != kNoShip && happening.other == ship &&
            moment.mission.ships[ship].wing == moment.mission.ships[moment.own].wing)
            play(moment, {"wing-order"});
        return;
    default:
        if (ship == moment.own)
            playOwn(happening, moment);
    }
}

void Ambience::play(const Moment& moment)
{
    Soundscape& sound = moment.scene.sound;
    sound.music = moment.mission.file.music;
    std::vector<SoundLoop> loops;
    for (ShipId id = 0; id < moment.mission.shipCount(); ++id) {
        const Ship& ship = moment.now.ships[id];
        if (!moment.shows(id))
            continue;
        const ShipClass& shipClass = moment.mission.classOf(id);
        const float thrust = std::min(1.0F, std::abs(ship.speed) / std::max(shipClass.maxSpeed, 1.0F));
        SoundCue engine = cueAt(moment, "ship-engine", moment.placeOf(id), shipClass.large ? 60 : 10,
                                0.25F + 0.3F * thrust);
        engine.pitch *= (shipClass.large ? 0.55F : 0.8F) + 0.4F * thrust;
        loops.push_back({2 * id, std::move(engine)});
        if (ship.laser.state != LaserState::Attacking)
            continue;
        SoundCue laser = weaponCue(moment, "laser", id);
        if (ship.laser.victim != kNoShip && ship.laser.victim == moment.own)
            laser.gain = std::max(laser.gain, 0.4F);
        laser.gain *= ship.laser.burning != 0 ? 1 : 0.4F;
        loops.push_back({2 * id + 1, std::move(laser)});
    }
    std::erase_if(loops, [](const SoundLoop& loop) { return loop.cue.gain < kAudible; });
    std::ranges::sort(loops, std::greater(), [](const SoundLoop& loop) { return loop.cue.gain; });
    loops.resize(std::min(loops.size(), kMostLoops));
    sound.loops.insert(sound.loops.end(), loops.begin(), loops.end());
    playAlarms(moment);
}

// That of the hull stops after a few times, since a hull is slow to mend.
void Ambience::playAlarms(const Moment& moment)
{
    constexpr double pause = 1.2;
    constexpr int mostHullAlarms = 3;
    if (moment.own == kNoShip || moment.confirmed.finished() || moment.clock - m_alarmAt < pause)
        return;
    const Ship& ship = moment.now.ships[moment.own];
    const bool critical = ship.hull < kCriticalHull * moment.mission.classOf(moment.own).maxHull;
    const bool straying = nearBoundary(ship, moment.mission);
    if (!critical)
        m_hullAlarms = 0;
    if (!straying && (!critical || m_hullAlarms == mostHullAlarms))
        return;
    m_hullAlarms += straying ? 0 : 1;
    m_alarmAt = moment.clock;
    moment.scene.sound.cues.push_back({straying ? "boundary-alarm" : "hull-alarm"});
}

} // namespace fracas::dogfight
