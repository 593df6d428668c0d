// The state of a battle in space. Times are ticks of the match, so that they do not change while they run.
#pragma once

#include "game/engine/core/random.h"
#include "game/titles/dogfight/rules/input.h"
#include "game/titles/dogfight/rules/level.h"

namespace fracas::dogfight {

constexpr int kBallSupply = 12;
// From the loss of a ship to the next, in which its pilot sees it go.
constexpr Tick kMourningTicks = 2 * kTicksPerSecond;
constexpr Tick kLastTick = 1 << 30;
constexpr int kMostCounted = 1 << 24;
constexpr Range kCountRange{0, kMostCounted};
constexpr Range kShipRange{kNoShip, kMaxShips - 1};

enum class Mode : std::uint8_t { Mission, Skirmish };
// How much the players' side is hurt in a mission.
enum class Difficulty : std::uint8_t { Easy, Normal, Hard };
// A ship waits until its wing arrives. In a skirmish a lost one comes back.
enum class Status : std::uint8_t { Waiting, Flying, Lost };
enum class LaserState : std::uint8_t { Ready, Attacking, Recharging };
enum class PilotState : std::uint8_t { Idle, FlyAround, Search, Attack, FireLaser, FireBall, Hit, Dead };
enum class Order : std::uint8_t { Attack, Cover, Break };
enum class Ending : std::uint8_t {
    None,
    EnemiesDestroyed,
    FightersLost,
    VitalShipLost,
    ScoreReached,
    TimeUp
};

// What a computer pilot has in mind.
struct Mind {
    PilotState state = PilotState::Idle;
    ShipId quarry = kNoShip; // the target that it has reacted to
    Tick busyUntil = 0;      // reacting, pausing after a shot, or rolling
    Tick calmUntil = 0;      // no barrel roll before this
    Tick patientUntil = 0;   // with no shot by then, it stops circling
    Tick detourUntil = 0;    // flies along `detour` instead of at its target
    Vec3 detour{0, 0, 1};
    ShipId obstacle = kNoShip;
    bool rollsRight = false;
    bool ballIsNext = false; // when both weapons could fire

    static void fields(auto& self, auto& visit)
    {
        visit("state", self.state, upTo(PilotState::Dead));
        visit("quarry", self.quarry, kShipRange);
        visit("busyUntil", self.busyUntil, kTickRange);
        visit("calmUntil", self.calmUntil, kTickRange);
        visit("patientUntil", self.patientUntil, kTickRange);
        visit("detourUntil", self.detourUntil, kTickRange);
        visitVector(visit, "detourX", "detourY", "detourZ", self.detour);
        visit("obstacle", self.obstacle, kShipRange);
        visit("rollsRight", self.rollsRight);
        visit("ballIsNext", self.ballIsNext);
    }
};

// The beams of all of a ship's ports meet in one place.
struct Laser {
    LaserState state = LaserState::Ready;
    Tick since = 0;          // when the attack began
    int burning = 0;         // a bit for each port whose beam shows in this tick
    bool locked = false;     // on the target, and not straight ahead
    ShipId victim = kNoShip; // what the beams touch
    float length = 0;        // from the ship's centre; see beamEnd

    static void fields(auto& self, auto& visit)
    {
        visit("state", self.state, upTo(LaserState::Recharging));
        visit("since", self.since, kTickRange);
        visit("burning", self.burning, Range{0, (1 << kMaxLaserPorts) - 1});
        visit("locked", self.locked);
        visit("victim", self.victim, kShipRange);
        visit("length", self.length, roundedTo(2));
    }
};

struct Ship {
    Vec3 position{0};
    Rotation rotation{1, 0, 0, 0};
    Vec3 rates{0};   // degrees a second: x pitches up, y turns right and z rolls right
    float speed = 0; // along its nose; below zero after a bounce
    float hull = 0;
    float power = 0;
    Status status = Status::Waiting;
    Tick since = 0;      // when it got that status
    Seat seat = kNoSeat; // who flies it, unless its own computer pilot does
    ShipId target = kNoShip;
    Laser laser;
    int nextPort = 0;
    int ballsOut = 0; // of kBallSupply
    Tick reloadedAt = 0;
    Tick hurtAt = 0; // this and the next are 0 for never
    Tick collidedAt = 0;
    ShipId collidedWith = kNoShip;
    ShipId attacker = kNoShip; // the enemy that last hurt it
    Mind mind;

    bool flying() const { return status == Status::Flying; }
    Vec3 forward() const { return forwardOf(rotation); }
    Vec3 velocity() const { return forward() * speed; }
    // Of a place along its own axes, such as a port's.
    Vec3 inSpace(Vec3 place) const { return position + rotation * place; }

    static void fields(auto& self, auto& visit)
    {
        visitVector(visit, "x", "y", "z", self.position, roundedTo(256));
        visit("rotationW", self.rotation.w, roundedTo(8192));
        visitVector(visit, "rotationX", "rotationY", "rotationZ", self.rotation, roundedTo(8192));
        visitVector(visit, "pitchRate", "turnRate", "rollRate", self.rates, roundedTo(2));
        visit("speed", self.speed, roundedTo(8));
        visit("hull", self.hull, roundedTo(4));
        visit("power", self.power, roundedTo(1));
        visit("status", self.status, upTo(Status::Lost));
        visit("since", self.since, kTickRange);
        visit("seat", self.seat, kSeatRange);
        visit("target", self.target, kShipRange);
        visit("laser", self.laser);
        visit("nextPort", self.nextPort, Range{0, kMaxBallPorts - 1});
        visit("ballsOut", self.ballsOut, Range{0, kBallSupply});
        visit("reloadedAt", self.reloadedAt, kTickRange);
        visit("hurtAt", self.hurtAt, kTickRange);
        visit("collidedAt", self.collidedAt, kTickRange);
        visit("collidedWith", self.collidedWith, kShipRange);
        visit("attacker", self.attacker, kShipRange);
        visit("mind", self.mind, kUnseen);
    }
};

// It flies straight, so where it is follows from the time. Its owner and that time tell it from the others.
struct Ball {
    Vec3 origin{0};
    Vec3 velocity{0};
    Tick firedAt = 0; // when it was at its origin
    ShipId owner = 0;
    int port = 0;

    Vec3 after(float ticks) const { return origin + velocity * (ticks * kTickSeconds); }

    static void fields(auto& self, auto& visit)
    {
        visitVector(visit, "x", "y", "z", self.origin, roundedTo(16));
        visitVector(visit, "velocityX", "velocityY", "velocityZ", self.velocity, roundedTo(16));
        visit("firedAt", self.firedAt, kIdentity, kTickRange);
        visit("owner", self.owner, kIdentity, Range{0, kMaxShips - 1});
        visit("port", self.port, Range{0, kMaxBallPorts - 1});
    }
};

struct WingCommand {
    ShipId leader = kNoShip;
    ShipId target = kNoShip;
    Order order = Order::Attack;

    static void fields(auto& self, auto& visit)
    {
        visit("leader", self.leader, kShipRange);
        visit("target", self.target, kShipRange);
        visit("order", self.order, upTo(Order::Break));
    }
};

struct BotMemory {
    Random random;
    ShipId ship = kNoShip; // the one that the rest is about
    Mind mind;
    StickFilter stick;

    static void fields(auto& self, auto& visit)
    {
        visit("random", self.random);
        visit("ship", self.ship, kShipRange);
        visit("mind", self.mind);
        visit("stick", self.stick);
    }
};

struct Player {
    Occupant occupant = Occupant::Empty;
    int team = 0;
    ShipId ship = kNoShip;     // none while watching
    ShipId lastShip = kNoShip; // the one that was lost, to look at until there is another
    Tick boardsAt = 0;         // no new ship before this
    int hullPercent = 0;       // of its ship, for the standings
    int score = 0;
    int deaths = 0;
    int buttons = 0; // a bit for each that was down in the last tick
    std::uint8_t presses = 0;
    std::uint8_t shots = 0;
    BotMemory bot;

    static void fields(auto& self, auto& visit)
    {
        visit("occupant", self.occupant, upTo(Occupant::HardBot));
        visit("team", self.team, Range{0, kMaxRaces - 1});
        visit("ship", self.ship, kShipRange);
        visit("lastShip", self.lastShip, kShipRange);
        visit("boardsAt", self.boardsAt, kTickRange);
        visit("hullPercent", self.hullPercent, Range{0, 100});
        visit("score", self.score, kCountRange);
        visit("deaths", self.deaths, kCountRange);
        visit("buttons", self.buttons, Range{0, (1 << kButtonNames.size()) - 1});
        visit("presses", self.presses, kUnseen);
        visit("shots", self.shots, kUnseen);
        visit("bot", self.bot, kUnseen);
    }
};

struct Battle {
    Mode mode = Mode::Mission;
    Difficulty difficulty = Difficulty::Normal;
    int scoreLimit = 0; // of a skirmish. Both limits are 0 where there is none
    int timeLimitSeconds = 0;
    Tick tick = 0;
    Random random;
    std::uint16_t serial = 0; // of the last event
    Ending ending = Ending::None;
    Tick endedAt = 0;
    std::vector<int> teamScores;
    std::vector<Player> players;    // by seat
    std::vector<WingCommand> wings; // as Mission::wings
    std::vector<Ship> ships;        // as Mission::ships
    std::vector<Ball> balls;

    int seats() const { return static_cast<int>(players.size()); }
    bool finished() const { return ending != Ending::None; }
    bool missionWon() const { return ending == Ending::EnemiesDestroyed; }
    bool isFlying(ShipId ship) const { return ship != kNoShip && ships[ship].flying(); }

    static void fields(auto& self, auto& visit)
    {
        visit("mode", self.mode, upTo(Mode::Skirmish));
        visit("difficulty", self.difficulty, upTo(Difficulty::Hard));
        visit("scoreLimit", self.scoreLimit, kCountRange);
        visit("timeLimitSeconds", self.timeLimitSeconds, kCountRange);
        visit("tick", self.tick, Range{0, kLastTick});
        visit("random", self.random, kUnseen);
        visit("serial", self.serial, kUnseen);
        visit("ending", self.ending, upTo(Ending::TimeUp));
        visit("endedAt", self.endedAt, kTickRange);
        visit("teamScores", self.teamScores, AtMost{kMaxRaces}, kCountRange);
        visit("players", self.players, AtMost{kMaxSeats});
        visit("wings", self.wings, AtMost{kMaxWings});
        visit("ships", self.ships, AtMost{kMaxShips});
        visit("balls", self.balls, AtMost{std::size_t{kMaxShips} * kBallSupply});
    }
};

} // namespace fracas::dogfight
