#include "game/engine/core/phrase.h"
#include "game/engine/core/text.h"
#include "game/titles/dogfight/rules/record_reader.h"

#include <cmath>
#include <tuple>

namespace fracas::dogfight {
namespace {

constexpr std::tuple kPurple{153, 50, 204};
constexpr std::tuple kRed{220, 40, 40};
constexpr int kFirstTeam = 1;
constexpr int kOtherTeam = 2;

// A record that is left open, or lies past a limit, is still read, so that one slip makes one error.
class MissionReader {
public:
    explicit MissionReader(Problems& problems) : m_problems(problems) {}

    void read(const KeyValue& entry)
    {
        const bool known = readCommand(entry) || readKey(missionKeys(), m_file, entry, m_problems) ||
                           readInto(m_race, raceKeys(), kCreateRace, entry) ||
                           readInto(m_wing, wingKeys(), kCreateWing, entry) ||
                           readInto(m_ship, missionShipKeys(), kCreateShip, entry);
        if (!known)
            warnOfUnknownKey(entry, m_problems);
    }

    MissionFile finish()
    {
        closeRace();
        return std::move(m_file);
    }

private:
    bool readCommand(const KeyValue& entry)
    {
        const auto is = [&](std::string_view command) { return entry.key == normalised(command); };
        if (is(kCreateRace)) {
            closeRace();
            m_race = RaceRecord{.name = nameIn(entry, kCreateRace), .source = {entry.line, entry.line}};
        } else if (is(kCreateWing)) {
            abandonWing();
            require(m_race, kCreateRace, kCreateWing, entry);
            m_wing = WingRecord{.name = nameIn(entry, kCreateWing), .source = {entry.line, entry.line}};
        } else if (is(kCreateShip)) {
            abandonShip();
            require(m_wing, kCreateWing, kCreateShip, entry);
            warnOfValue(entry, kCreateShip);
            m_ship = ShipRecord{.source = {entry.line, entry.line}};
        } else if (is(kBuildShip)) {
            if (markEnd(m_ship, kCreateShip, kBuildShip, entry))
                closeShip();
        } else if (is(kBuildWing)) {
            abandonShip();
            if (markEnd(m_wing, kCreateWing, kBuildWing, entry))
                closeWing();
        } else if (is(kBuildRace)) {
            abandonWing();
            if (markEnd(m_race, kCreateRace, kBuildRace, entry))
                closeRace();
        } else {
            return false;
        }
        return true;
    }

    template <class Record>
    bool readInto(std::optional<Record>& record, Keys<Record> keys, std::string_view opener,
                  const KeyValue& entry)
    {
        if (!findKey(keys, entry.key))
            return false;
        if (require(record, opener, entry.key, entry))
            readKey(keys, *record, entry, m_problems);
        return true;
    }

    bool require(const auto& record, std::string_view opener, std::string_view key, const KeyValue& entry)
    {
        if (!record)
            m_problems.error({Phrase::tr("%1 needs a %2 of its own before it", key, opener), {}, entry.line});
        return record.has_value();
    }

    bool markEnd(auto& record, std::string_view opener, std::string_view closer, const KeyValue& entry)
    {
        warnOfValue(entry, closer);
        if (require(record, opener, closer, entry))
            record->source.last = entry.line;
        return record.has_value();
    }

    void warnOfValue(const KeyValue& entry, std::string_view command)
    {
        if (entry.value && !entry.value->empty())
            m_problems.warn(
                {Phrase::tr("%1 takes no value, so %2 is ignored", command, excerpt(*entry.value)),
                 {},
                 entry.line});
    }

    std::string nameIn(const KeyValue& entry, std::string_view command)
    {
        const Result<std::string> name =
            readText({std::string(command), entry.value.value_or(""), entry.line}, kMaxNameBytes);
        if (!name)
            m_problems.error(name.error());
        else if (name->empty())
            m_problems.warn({Phrase::tr("%1 has no name after an =", command), {}, entry.line});
        return name.value_or("");
    }

    template <class Record>
    void add(std::vector<Record>& records, Record record, int most, const std::string& parts)
    {
        if (std::ssize(records) < most)
            records.push_back(std::move(record));
        else
            m_problems.error(
                {Phrase::tr("there may be at most %1 %2", most, parts), {}, record.source.first});
    }

    void abandonShip()
    {
        if (!m_ship)
            return;
        m_problems.error(
            {Phrase::tr("this ship does not end with %1", kBuildShip), {}, m_ship->source.first});
        closeShip();
    }

    void abandonWing()
    {
        abandonShip();
        if (!m_wing)
            return;
        m_problems.error(
            {Phrase::tr("this wing does not end with %1", kBuildWing), {}, m_wing->source.first});
        closeWing();
    }

    void closeShip()
    {
        checkClassName(m_ship->shipClass, "ship_class", m_ship->source, m_problems);
        if (m_wing) {
            m_wing->source.last = m_ship->source.last;
            add(m_wing->ships, std::move(*m_ship), kMaxShipsInWing, Phrase::tr("ships in a wing"));
        }
        m_ship.reset();
    }

    void closeWing()
    {
        if (m_race) {
            m_race->source.last = std::max(m_race->source.last, m_wing->source.last);
            add(m_race->wings, std::move(*m_wing), kMaxWingsInRace, Phrase::tr("wings in a race"));
        }
        m_wing.reset();
    }

    void closeRace()
    {
        abandonWing();
        if (!m_race)
            return;
        RaceRecord& race = *m_race;
        const bool first = m_file.races.empty();
        if (std::ranges::all_of(race.source.lines,
                                [](const Source::Line& line) { return line.key == "race_team"; }))
            std::tie(race.red, race.green, race.blue) = first || isHuman(race) ? kPurple : kRed;
        if (race.source.lineOf("race_team") == 0)
            race.team = first ? kFirstTeam : kOtherTeam;
        add(m_file.races, std::move(race), kMaxRaces, Phrase::tr("races in a mission"));
        m_race.reset();
    }

    Problems& m_problems;
    MissionFile m_file;
    std::optional<RaceRecord> m_race;
    std::optional<WingRecord> m_wing;
    std::optional<ShipRecord> m_ship;
};

void checkSides(const MissionFile& file, Problems& problems)
{
    if (file.races.empty())
        return problems.error({Phrase::tr("the mission has no %1", kCreateRace), {}, 1});
    const RaceRecord& own = file.races.front();
    if (!hasShips(own))
        return problems.error(
            {Phrase::tr("the first race is the player's, and has no ship"), {}, own.source.first});
    const auto hostile = [&](const RaceRecord& race) { return race.team != own.team && hasShips(race); };
    if (std::ranges::none_of(file.races, hostile))
        problems.warn({file.races.size() == 1
                           ? Phrase::tr("there is only one race, so the mission is won at once")
                           : Phrase::tr("there is no enemy ship, so the mission is won at once"),
                       {},
                       own.source.first});
}

void checkPlaces(const MissionFile& file, Problems& problems)
{
    forEachShip(file, [&](const ShipRecord& ship) {
        if (std::max({std::abs(ship.x), std::abs(ship.y), std::abs(ship.z)}) > file.boundary)
            problems.warn({Phrase::tr("this ship starts beyond the boundary, and explodes at once"),
                           {},
                           ship.source.first});
    });
}

} // namespace

bool isHuman(const RaceRecord& race)
{
    return normalised(race.name).starts_with("terran");
}

bool hasShips(const RaceRecord& race)
{
    return std::ranges::any_of(race.wings, [](const WingRecord& wing) { return !wing.ships.empty(); });
}

MissionFile readMission(std::string_view text, Problems& problems)
{
    const std::size_t errorsBefore = problems.errors.size();
    MissionReader reader(problems);
    for (const KeyValue& entry : readEntries(text, problems))
        reader.read(entry);
    MissionFile file = reader.finish();
    if (problems.errors.size() == errorsBefore) {
        checkSides(file, problems);
        checkPlaces(file, problems);
    }
    return file;
}

} // namespace fracas::dogfight
