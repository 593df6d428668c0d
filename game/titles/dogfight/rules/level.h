// A mission with the classes of its ships, in the units that the rules work in.
#pragma once

#include "game/engine/core/content_pack.h"
#include "game/engine/core/match.h"
#include "game/titles/dogfight/rules/files.h"
#include "game/titles/dogfight/rules/geometry.h"

namespace fracas::dogfight {

// An index of Mission::ships and of Battle::ships. Ships lie in the file's order, so wing after wing.
using ShipId = int;
constexpr ShipId kNoShip = -1;
constexpr int kMaxWings = kMaxRaces * kMaxWingsInRace;
constexpr int kMaxShips = kMaxWings * kMaxShipsInWing;
constexpr float kTickSeconds = 1.0F / kTicksPerSecond;

struct LaserPort {
    std::string weapon;
    Vec3 place{0}; // along the ship's own axes
    Tick burnTicks = 1;
    Tick restTicks = 0;
    float range = 0;
    float strength = 0; // for each second of burning, as is the power
    float powerUsage = 0;
};

struct BallPort {
    std::string weapon;
    Vec3 place{0};
    Tick reloadTicks = 1;
    float range = 0;
    float strength = 0; // for each ball, as is the power
    float powerUsage = 0;
    float speed = 0;
};

// Rates are in degrees a second: x for pitch, y for turn and z for roll.
struct ShipClass {
    std::string name; // as the mission first spells it
    std::string description;
    bool large = false;
    float length = 0;
    float radius = 0;     // of the capsule that can be hit, which is as long as the ship
    float ballRadius = 0; // of its energy balls
    float maxHull = 0;
    float hullRegen = 0;
    float maxPower = 0;
    float powerRegen = 0;
    Vec3 maxRates{0};
    Vec3 rateIncrease{0};
    Vec3 rateDecrease{0};
    float maxSpeed = 0;
    float speedIncrease = 0;
    float speedDecrease = 0;
    float maxAttackRange = 0;
    float minAttackRange = 0;
    std::vector<LaserPort> lasers;
    std::vector<BallPort> cannon;
    float laserRange = 0; // the longest

    float halfAxis() const { return std::max(0.0F, length / 2 - radius); }
    // From its centre to its furthest point.
    float reach() const { return halfAxis() + radius; }
};

struct Race {
    std::string name;
    std::array<int, 3> colour{};
    int team = 0; // from 0, which is that of the first race
    bool human = false;
};

struct Wing {
    std::string name;
    int race = 0;
    ShipId first = 0;
    ShipId end = 0; // after its last ship
    Tick arrival = 0;
};

// What never changes about a ship.
struct Berth {
    std::string name; // may be empty
    int shipClass = 0;
    int race = 0;
    int team = 0;
    int wing = 0;
    int number = 1; // within its wing
    Tick responseTicks = 0;
    bool vital = false;
    bool flyable = false; // a fighter, or any ship of a team that has none
    Vec3 position{0};
    Rotation rotation{1, 0, 0, 0}; // a wing starts facing its enemies
};

struct Mission {
    MissionFile file; // for its title, briefing, music and backdrop
    float boundary = 0;
    int teams = 1;
    std::vector<ShipClass> classes;
    std::vector<Race> races;
    std::vector<Wing> wings;
    std::vector<Berth> ships;
    std::vector<ShipId> boardingOrder; // the flyable ships, from the leader of the first wing of fighters

    int shipCount() const { return static_cast<int>(ships.size()); }
    const ShipClass& classOf(ShipId ship) const { return classes[ships[ship].shipClass]; }
    const Race& raceOf(ShipId ship) const { return races[ships[ship].race]; }
    const Wing& wingOf(ShipId ship) const { return wings[ships[ship].wing]; }
    bool enemies(ShipId a, ShipId b) const { return ships[a].team != ships[b].team; }
};

// These read the texts that are referred to from the pack. The error is the first: one in such a text has
// what fileOfClass calls it as its file, and any other has no file.
Result<ShipClass> loadClass(std::string name, std::string_view text, const ContentPack& pack);
Result<Mission> loadMission(std::string_view text, const ContentPack& pack);

} // namespace fracas::dogfight
