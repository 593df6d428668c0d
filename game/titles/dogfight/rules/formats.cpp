#include "game/titles/dogfight/rules/formats.h"

#include "game/engine/core/key_values.h"
#include "game/engine/core/phrase.h"
#include "game/titles/dogfight/rules/keys.h"
#include "game/titles/dogfight/rules/level.h"

#include <cmath>

namespace fracas::dogfight {
namespace {

template <FileKind Kind>
bool recognises(std::string_view text)
{
    return hasKeysOf(Kind, text);
}

// The keys that are written.
template <class Record>
Fact::Record factsOf(const Record& record, Keys<Record> keys)
{
    Fact::Record facts;
    for (const Key<Record>& key : keys) {
        if (record.source.lineOf(key.key) == 0)
            continue;
        Fact fact = key.choices.empty()
                        ? std::visit([&](auto member) { return Fact(record.*member); }, key.member)
                        : Fact(std::string(key.choices[record.*std::get<int Record::*>(key.member)]));
        facts.emplace_back(key.key, std::move(fact));
    }
    return facts;
}

template <class Record>
Fact listOf(const std::vector<Record>& records, Fact::Record (*describe)(const Record&))
{
    Fact::List list;
    for (const Record& record : records)
        list.emplace_back(describe(record));
    return list;
}

Fact::Record describePort(const PortRecord& port)
{
    return {{"class", port.weapon}, {"x", port.x}, {"y", port.y}, {"z", port.z}};
}

Fact::Record describeShip(const ShipRecord& ship)
{
    Fact::Record facts{{"class", ship.shipClass},
                       {"response_time", ship.responseTime},
                       {"position", Fact::List{ship.x, ship.y, ship.z}}};
    if (!ship.name.empty())
        facts.emplace_back("name", ship.name);
    return facts;
}

Fact::Record describeWing(const WingRecord& wing)
{
    return {{"name", wing.name}, {"ships", listOf(wing.ships, describeShip)}};
}

Fact::Record describeRace(const RaceRecord& race)
{
    return {{"name", race.name},
            {"color", Fact::List{race.red, race.green, race.blue}},
            {"wings", listOf(race.wings, describeWing)}};
}

TextReport reportOf(Problems problems, Fact::Record content, std::string summary)
{
    std::ranges::stable_sort(problems.errors, {}, &Error::line);
    std::ranges::stable_sort(problems.warnings, {}, &Error::line);
    return {
        std::move(problems.errors), std::move(problems.warnings), {}, std::move(content), std::move(summary)};
}

void refer(TextReport& report, FileKind kind, const std::string& name, int line)
{
    if (isClassName(name))
        report.references.push_back({AssetKind::Text, fileOfClass(kind, name), line, true});
}

TextReport reportMission(std::string_view text, std::string_view)
{
    Problems problems;
    const MissionFile file = readMission(text, problems);
    Fact::Record content = factsOf(file, missionKeys());
    content.emplace_back("races", listOf(file.races, describeRace));
    TextReport report = reportOf(std::move(problems), std::move(content), {});
    int ships = 0;
    forEachShip(file, [&](const ShipRecord& ship) {
        refer(report, FileKind::Ship, ship.shipClass, ship.source.lineOf("ship_class"));
        ++ships;
    });
    if (!file.music.empty())
        report.references.push_back({AssetKind::Music, file.music, file.source.lineOf("music")});
    report.summary =
        "a mission; races: " + std::to_string(file.races.size()) + "; ships: " + std::to_string(ships);
    return report;
}

TextReport reportShip(std::string_view text, std::string_view name)
{
    Problems problems;
    const ShipFile file = readShip(text, problems);
    Fact::Record content = factsOf(file, shipKeys());
    content.emplace_back("laser_ports", listOf(file.laserPorts, describePort));
    content.emplace_back("eball_ports", listOf(file.ballPorts, describePort));
    TextReport report = reportOf(std::move(problems), std::move(content),
                                 "a ship; laser ports: " + std::to_string(file.laserPorts.size()) +
                                     "; energy ball ports: " + std::to_string(file.ballPorts.size()));
    for (const PortRecord& port : file.laserPorts)
        refer(report, FileKind::Laser, port.weapon, port.source.lineOf("laser_class"));
    for (const PortRecord& port : file.ballPorts)
        refer(report, FileKind::Ball, port.weapon, port.source.lineOf("eball_class"));
    report.references.push_back({AssetKind::Model, "models/" + std::string(name)});
    return report;
}

TextReport reportLaser(std::string_view text, std::string_view)
{
    Problems problems;
    Fact::Record content = factsOf(readLaser(text, problems), laserKeys());
    return reportOf(std::move(problems), std::move(content), "a laser");
}

TextReport reportBall(std::string_view text, std::string_view)
{
    Problems problems;
    Fact::Record content = factsOf(readBall(text, problems), ballKeys());
    return reportOf(std::move(problems), std::move(content), "an energy ball");
}

std::vector<Error> compareShip(std::string_view text, const ContentPack& pack)
{
    const Result<ShipClass> ship = loadClass({}, text, pack);
    if (!ship)
        return {};
    Problems problems;
    const ShipFile file = readShip(text, problems);
    std::vector<Error> warnings;
    const auto weigh = [&](const PortRecord& port, const char* key, float needed, const std::string& shot) {
        if (needed > ship->maxPower)
            warnings.push_back(
                {Phrase::tr("%1 needs %2 power for %3, and the ship holds only %4", excerpt(port.weapon),
                            std::lround(needed), shot, std::lround(ship->maxPower)),
                 {},
                 port.source.lineOf(key)});
    };
    for (std::size_t i = 0; i < ship->lasers.size(); ++i) {
        const LaserPort& laser = ship->lasers[i];
        weigh(file.laserPorts[i], "laser_class",
              laser.powerUsage * static_cast<float>(laser.burnTicks) / kTicksPerSecond,
              Phrase::tr("one burn"));
    }
    for (std::size_t i = 0; i < ship->cannon.size(); ++i)
        weigh(file.ballPorts[i], "eball_class", ship->cannon[i].powerUsage, Phrase::tr("one ball"));
    return warnings;
}

template <FileKind Kind>
TextFormat formatOf(const char* kind, decltype(TextFormat::read) read,
                    decltype(TextFormat::compare) compare = nullptr)
{
    return {kind, "txt", std::string(folderOf(Kind)), recognises<Kind>, read, compare};
}

} // namespace

const TextFormat& textFormat(FileKind kind)
{
    static const std::array formats{formatOf<FileKind::Mission>("mission", reportMission),
                                    formatOf<FileKind::Ship>("ship", reportShip, compareShip),
                                    formatOf<FileKind::Laser>("laser", reportLaser),
                                    formatOf<FileKind::Ball>("eball", reportBall)};
    return formats[static_cast<std::size_t>(kind)];
}

} // namespace fracas::dogfight
