// The four text formats as they are written: missions, ships, lasers and energy balls. keys.h describes their
// keys.
#pragma once

#include "game/engine/core/result.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace fracas::dogfight {

constexpr int kFileFormat = 1; // of the optional line `format=`
constexpr int kMaxRaces = 5;
constexpr int kMaxWingsInRace = 3;
constexpr int kMaxShipsInWing = 5;
constexpr int kMaxLaserPorts = 10;
constexpr int kMaxBallPorts = 12;
constexpr int kResponseUnitMs = 4;

// The words of the keys that are a choice. A record holds the index.
constexpr std::array<std::string_view, 2> kSizes{"small", "large"};
constexpr std::array<std::string_view, 2> kNoOrYes{"no", "yes"};
constexpr std::array<std::string_view, 2> kModes{"mission", "skirmish"};
constexpr std::array<std::string_view, 8> kBackdrops{"azure",  "ember",   "jade", "frost",
                                                     "violet", "crimson", "gold", "void"};

// Where a record stands in its file, so that an editor can change one line and leave the rest alone.
struct Source {
    struct Line {
        std::string key; // in lower case
        int line = 0;
    };

    int first = 0;           // the line that opens it; 0 for a whole file
    int last = 0;            // the line that closes it, or else its last key
    std::vector<Line> lines; // its own known keys, in the file's order

    // Of the key's last line, which is the one that counts; 0 if it is not written.
    int lineOf(std::string_view key) const;
};

// What is not written has the value of the Katana.
struct LaserFile {
    double reloadMs = 100;
    double durationMs = 250;
    double range = 500;
    double strength = 30;
    double powerUsage = 60;
    Source source;
};

// What is not written has the value of the Shuriken.
struct BallFile {
    double reloadMs = 200;
    double range = 450;
    double strength = 6;
    double powerUsage = 3;
    double speed = 320;
    Source source;
};

struct PortRecord {
    int number = 0;
    std::string weapon; // its class
    double x = 0;
    double y = 0;
    double z = 0;
    Source source;
};

// What is not written has the value of the Hawk, but there are no ports.
struct ShipFile {
    std::string description;
    double maxHull = 100;
    double hullRegen = 0.25;
    double maxPower = 100;
    double powerRegen = 40;
    int size = 0; // in kSizes
    double length = 4;
    double width = 0; // of what can be hit; 0 for one that suits the size and length
    double maxPitchRate = 60;
    double maxTurnRate = 60;
    double maxRollRate = 80;
    double pitchIncrease = 50;
    double turnIncrease = 50;
    double rollIncrease = 50;
    double pitchDecrease = 25;
    double turnDecrease = 25;
    double rollDecrease = 25;
    double maxSpeed = 30;
    double speedIncrease = 100;
    double speedDecrease = 100;
    double maxAttackRange = 400;
    double minAttackRange = 50;
    int laserPortCount = 0; // as declared; the ports that are described are what counts
    int ballPortCount = 0;
    std::vector<PortRecord> laserPorts; // by number
    std::vector<PortRecord> ballPorts;
    Source source;
};

struct ShipRecord {
    std::string shipClass;
    std::string name;
    double responseTime = 25; // in kResponseUnitMs
    double x = 0;
    double y = 0;
    double z = 0;
    int vital = 0; // in kNoOrYes: a friend whose loss loses the mission
    Source source;
};

struct WingRecord {
    std::string name;
    double arrivalSeconds = 0;
    std::vector<ShipRecord> ships;
    Source source;
};

// A race that gives no colour, or no team, is given the usual one when it is read.
struct RaceRecord {
    std::string name;
    int red = 0;
    int green = 0;
    int blue = 0;
    int team = 0;
    std::vector<WingRecord> wings;
    Source source;
};

struct MissionFile {
    std::string title;
    std::string briefing;   // paragraphs, parted by '\n'
    std::string debriefing; // the same, for after a win
    std::string campaign;   // missions that name the same one are played by their order
    int campaignOrder = 0;
    std::string music;
    int backdrop = 0; // in kBackdrops
    int mode = 0;     // in kModes
    double boundary = 4000;
    std::vector<RaceRecord> races;
    Source source;
};

// Whether its name begins with Terran.
bool isHuman(const RaceRecord& race);
bool hasShips(const RaceRecord& race);

void forEachShip(const MissionFile& file, const auto& visit)
{
    for (const RaceRecord& race : file.races) {
        for (const WingRecord& wing : race.wings) {
            for (const ShipRecord& ship : wing.ships)
                visit(ship);
        }
    }
}

struct Problems {
    static constexpr std::size_t kMost = 100; // of each sort; further ones are dropped

    std::vector<Error> errors;
    std::vector<Error> warnings;

    void error(Error problem);
    void warn(Error problem);
};

// Each reads on after an error, and gives what it could make of the text. The problems have a line, and no
// file.
MissionFile readMission(std::string_view text, Problems& problems);
ShipFile readShip(std::string_view text, Problems& problems);
LaserFile readLaser(std::string_view text, Problems& problems);
BallFile readBall(std::string_view text, Problems& problems);

enum class FileKind : std::uint8_t { Mission, Ship, Laser, Ball };

constexpr std::string_view folderOf(FileKind kind)
{
    return std::array{"", "ships", "lasers", "eballs"}[static_cast<std::size_t>(kind)];
}

// A weapon with both or neither of a duration and a speed has the keys of both sorts.
bool hasKeysOf(FileKind kind, std::string_view text);
bool isClassName(std::string_view name);
// Such as "ships/NAME.txt": where a class is looked for, beside the mission and then among the built-in ones.
std::string fileOfClass(FileKind kind, std::string_view name);

} // namespace fracas::dogfight
