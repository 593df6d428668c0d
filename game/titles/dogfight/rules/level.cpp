#include "game/titles/dogfight/rules/level.h"

#include "game/engine/core/key_values.h"
#include "game/engine/core/phrase.h"
#include "game/engine/core/text.h"
#include "game/engine/core/text_format.h"

#include <map>

namespace fracas::dogfight {
namespace {

constexpr float kWarshipWidthPart = 0.35F; // of its length, unless its file gives a width
constexpr float kFighterBallRadius = 1;
constexpr float kWarshipBallRadius = 3;
constexpr std::size_t kMaxClassBytes = std::size_t{2} << 20;

Tick ticksIn(double milliseconds)
{
    return static_cast<Tick>(std::lround(milliseconds * kTicksPerSecond / 1000));
}

Vec3 placeOf(const auto& record)
{
    return Vec3(record.x, record.y, record.z);
}

template <class File>
Result<File> readWhole(File (*read)(std::string_view, Problems&), std::string_view text)
{
    Problems problems;
    File file = read(text, problems);
    if (!problems.errors.empty())
        return failure(*std::ranges::min_element(problems.errors, {}, &Error::line));
    return file;
}

// The classes of a pack. Each is read once, however many ports name it.
class Classes {
public:
    explicit Classes(const ContentPack& pack) : m_pack(pack) {}

    // `line` is that of the name.
    template <class File>
    Result<File> find(FileKind kind, File (*read)(std::string_view, Problems&), const std::string& name,
                      int line)
    {
        const std::string file = fileOfClass(kind, name);
        auto& known = std::get<Known<File>>(m_known);
        if (const auto found = known.find(normalised(file)); found != known.end())
            return found->second;
        const std::optional<std::string_view> text = findText(m_pack, file);
        if (!text)
            return failure(Phrase::tr("there is no class %1", excerpt(name)), {}, line);
        if (m_bytes += text->size(); m_bytes > kMaxClassBytes)
            return failure(Phrase::tr("the files of the ships and weapons are larger than %1 MiB in all",
                                      kMaxClassBytes >> 20),
                           {}, line);
        Result<File> loaded = readWhole(read, *text);
        if (!loaded)
            return failure(loaded.error().message, file, loaded.error().line);
        loaded->source = {}; // it can be long, and is copied for each port
        return known[normalised(file)] = std::move(*loaded);
    }

private:
    template <class File>
    using Known = std::map<std::string, File>;

    const ContentPack& m_pack;
    std::tuple<Known<ShipFile>, Known<LaserFile>, Known<BallFile>> m_known;
    std::size_t m_bytes = 0;
};

Result<> addWeapons(ShipClass& ship, const ShipFile& file, Classes& files)
{
    for (const PortRecord& port : file.laserPorts) {
        const auto laser =
            files.find(FileKind::Laser, readLaser, port.weapon, port.source.lineOf("laser_class"));
        if (!laser)
            return failure(laser.error());
        ship.lasers.push_back({port.weapon, placeOf(port), std::max(1, ticksIn(laser->durationMs)),
                               ticksIn(laser->reloadMs), static_cast<float>(laser->range),
                               static_cast<float>(laser->strength), static_cast<float>(laser->powerUsage)});
        ship.laserRange = std::max(ship.laserRange, ship.lasers.back().range);
    }
    for (const PortRecord& port : file.ballPorts) {
        const auto ball =
            files.find(FileKind::Ball, readBall, port.weapon, port.source.lineOf("eball_class"));
        if (!ball)
            return failure(ball.error());
        ship.cannon.push_back({port.weapon, placeOf(port), std::max(1, ticksIn(ball->reloadMs)),
                               static_cast<float>(ball->range), static_cast<float>(ball->strength),
                               static_cast<float>(ball->powerUsage), static_cast<float>(ball->speed)});
    }
    return {};
}

ShipClass unarmed(std::string name, const ShipFile& file)
{
    const auto real = [](double number) { return static_cast<float>(number); };
    const bool large = kSizes[file.size] == "large";
    const float usualWidth = real(file.length) * (large ? kWarshipWidthPart : 1);
    return {.name = std::move(name),
            .description = file.description,
            .large = large,
            .length = real(file.length),
            .radius = (file.width > 0 ? real(file.width) : usualWidth) / 2,
            .ballRadius = large ? kWarshipBallRadius : kFighterBallRadius,
            .maxHull = real(file.maxHull),
            .hullRegen = real(file.hullRegen),
            .maxPower = real(file.maxPower),
            .powerRegen = real(file.powerRegen),
            .maxRates = Vec3(file.maxPitchRate, file.maxTurnRate, file.maxRollRate),
            .rateIncrease = Vec3(file.pitchIncrease, file.turnIncrease, file.rollIncrease),
            .rateDecrease = Vec3(file.pitchDecrease, file.turnDecrease, file.rollDecrease),
            .maxSpeed = real(file.maxSpeed),
            .speedIncrease = real(file.speedIncrease),
            .speedDecrease = real(file.speedDecrease),
            .maxAttackRange = real(file.maxAttackRange),
            .minAttackRange = real(file.minAttackRange)};
}

// Its index, after loading it if this is the first ship of its class.
Result<int> classOf(const ShipRecord& ship, std::vector<ShipClass>& classes, Classes& files)
{
    for (int index = 0; index < std::ssize(classes); ++index) {
        if (normalised(classes[index].name) == normalised(ship.shipClass))
            return index;
    }
    const Result<ShipFile> file =
        files.find(FileKind::Ship, readShip, ship.shipClass, ship.source.lineOf("ship_class"));
    if (!file)
        return failure(file.error());
    Result<> armed = addWeapons(classes.emplace_back(unarmed(ship.shipClass, *file)), *file, files);
    if (!armed && armed.error().file.empty())
        armed.error().file = fileOfClass(FileKind::Ship, ship.shipClass);
    return armed.map([&] { return static_cast<int>(classes.size()) - 1; });
}

// To the race that was added last.
Result<> addWing(Mission& mission, const WingRecord& record, Classes& files)
{
    const int race = static_cast<int>(mission.races.size()) - 1;
    const ShipId first = mission.shipCount();
    for (const ShipRecord& ship : record.ships) {
        const Result<int> shipClass = classOf(ship, mission.classes, files);
        if (!shipClass)
            return failure(shipClass.error());
        mission.ships.push_back({.name = ship.name,
                                 .shipClass = *shipClass,
                                 .race = race,
                                 .team = mission.races[race].team,
                                 .wing = static_cast<int>(mission.wings.size()),
                                 .number = mission.shipCount() - first + 1,
                                 .responseTicks = ticksIn(ship.responseTime * kResponseUnitMs),
                                 .vital = ship.vital != 0 && mission.races[race].team == 0,
                                 .position = placeOf(ship)});
    }
    mission.wings.push_back(
        {record.name, race, first, mission.shipCount(), ticksIn(record.arrivalSeconds * 1000)});
    return {};
}

// Wings and races without a ship are left out.
Result<> addRaces(Mission& mission, const ContentPack& pack)
{
    Classes files(pack);
    std::vector<int> teams;
    for (const RaceRecord& race : mission.file.races) {
        if (!hasShips(race))
            continue;
        const auto team = static_cast<int>(std::ranges::find(teams, race.team) - teams.begin());
        if (team == std::ssize(teams))
            teams.push_back(race.team);
        mission.races.push_back({race.name, {race.red, race.green, race.blue}, team, isHuman(race)});
        for (const WingRecord& wing : race.wings) {
            if (Result<> added = wing.ships.empty() ? Result<>() : addWing(mission, wing, files); !added)
                return added;
        }
    }
    mission.teams = static_cast<int>(teams.size());
    return {};
}

void chooseFlyable(Mission& mission)
{
    std::array<bool, kMaxRaces> hasFighter{};
    for (const Berth& ship : mission.ships)
        hasFighter[ship.team] = hasFighter[ship.team] || !mission.classes[ship.shipClass].large;
    for (Berth& ship : mission.ships)
        ship.flyable = !mission.classes[ship.shipClass].large || !hasFighter[ship.team];
    for (const Wing& wing : mission.wings) {
        for (ShipId ship = wing.end - 1; ship >= wing.first; --ship) {
            if (mission.ships[ship].flyable)
                mission.boardingOrder.push_back(ship);
        }
    }
    // A warship's escorts come after the wings of fighters.
    std::ranges::stable_partition(mission.boardingOrder, [&](ShipId ship) {
        return mission.ships[mission.wingOf(ship).end - 1].flyable;
    });
}

void faceEnemies(Mission& mission, const Wing& wing)
{
    const Berth leader = mission.ships[wing.end - 1];
    // Enemies that are there when the wing is count for most, and so do near ones.
    Vec3 towards{0};
    for (const Berth& other : mission.ships) {
        const Vec3 offset = other.position - leader.position;
        const float weight = mission.wings[other.wing].arrival <= wing.arrival ? 1000 : 1;
        if (other.team != leader.team)
            towards += offset * (weight / (1 + squaredLength(offset)));
    }
    for (ShipId ship = wing.first; ship < wing.end; ++ship)
        mission.ships[ship].rotation = lookingAlong(directionOf(towards, {0, 0, 1}));
}

} // namespace

Result<ShipClass> loadClass(std::string name, std::string_view text, const ContentPack& pack)
{
    return readWhole(readShip, text).and_then([&](const ShipFile& file) {
        ShipClass ship = unarmed(std::move(name), file);
        Classes files(pack);
        return addWeapons(ship, file, files).map([&] { return std::move(ship); });
    });
}

Result<Mission> loadMission(std::string_view text, const ContentPack& pack)
{
    Result<MissionFile> file = readWhole(readMission, text);
    if (!file)
        return failure(file.error());
    Mission mission{.file = std::move(*file)};
    mission.boundary = static_cast<float>(mission.file.boundary);
    if (const Result<> added = addRaces(mission, pack); !added)
        return failure(added.error());
    chooseFlyable(mission);
    for (const Wing& wing : mission.wings)
        faceEnemies(mission, wing);
    return mission;
}

} // namespace fracas::dogfight
