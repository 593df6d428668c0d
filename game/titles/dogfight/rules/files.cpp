#include "game/titles/dogfight/rules/files.h"

#include "game/engine/core/phrase.h"
#include "game/engine/core/text.h"
#include "game/titles/dogfight/rules/record_reader.h"

namespace fracas::dogfight {
namespace {

// The ports of one sort, whose lines may lie anywhere among the ship's.
class PortReader {
public:
    PortReader(Keys<PortRecord> keys, std::string_view countKey, int most, Problems& problems)
        : m_keys(keys), m_countKey(countKey), m_most(most), m_problems(problems)
    {
    }

    bool read(const KeyValue& entry)
    {
        if (!findKey(m_keys, entry.key))
            return false;
        // Either of the two may open a port, so one that the present port already has opens the next.
        const bool opener = entry.key == numberKey() || entry.key == classKey();
        if (m_port && opener && m_port->source.lineOf(entry.key) != 0)
            close();
        if (!m_port)
            m_port = PortRecord{.number = m_ports.empty() ? 0 : m_ports.back().number + 1,
                                .source = {.first = entry.line}};
        return readKey(m_keys, *m_port, entry, m_problems);
    }

    std::vector<PortRecord> finish(int declared, const Source& ship)
    {
        close();
        if (const int line = ship.lineOf(m_countKey); line != 0 && declared != std::ssize(m_ports))
            m_problems.warn({Phrase::tr("%1 is %2, but the ports that are described, and used, are %3",
                                        m_countKey, declared, m_ports.size()),
                             {},
                             line});
        std::ranges::stable_sort(m_ports, {}, &PortRecord::number);
        return std::move(m_ports);
    }

private:
    std::string_view numberKey() const { return m_keys[0].key; }
    std::string_view classKey() const { return m_keys[1].key; }

    void close()
    {
        if (!m_port)
            return;
        const Source& source = m_port->source;
        checkClassName(m_port->weapon, classKey(), source, m_problems);
        const auto twin = std::ranges::find(m_ports, m_port->number, &PortRecord::number);
        if (twin != m_ports.end() && source.lineOf(numberKey()) != 0)
            m_problems.warn(
                {Phrase::tr("the port on line %1 has this number too; both are used", twin->source.first),
                 {},
                 source.lineOf(numberKey())});
        if (std::ssize(m_ports) < m_most)
            m_ports.push_back(std::move(*m_port));
        else
            m_problems.error(
                {Phrase::tr("a ship has at most %1 ports of this sort", m_most), {}, source.first});
        m_port.reset();
    }

    Keys<PortRecord> m_keys;
    std::string_view m_countKey;
    int m_most;
    Problems& m_problems;
    std::optional<PortRecord> m_port;
    std::vector<PortRecord> m_ports;
};

// `other` is offered the lines that are not the record's own.
template <class Record>
Record readClass(std::string_view text, Keys<Record> keys, const std::string& what, Problems& problems,
                 auto other)
{
    Record record;
    const std::size_t errorsBefore = problems.errors.size();
    bool known = false;
    for (const KeyValue& entry : readEntries(text, problems)) {
        if (readKey(keys, record, entry, problems) || other(entry))
            known = true;
        else
            warnOfUnknownKey(entry, problems);
    }
    if (!known && problems.errors.size() == errorsBefore)
        problems.error({Phrase::tr("the file has none of the keys of %1", what), {}, 1});
    return record;
}

bool isNoOther(const KeyValue&)
{
    return false;
}

// Line by line, so that a broken line does not hide the others.
std::vector<std::string> keysIn(std::string_view text)
{
    std::vector<std::string> keys;
    for (text = text.substr(0, kMaxKeyValueBytes); !text.empty();) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (const auto entries = readKeyValues(line);
            entries && !entries->empty() && entries->front().key != "format")
            keys.push_back(entries->front().key);
    }
    return keys;
}

} // namespace

int Source::lineOf(std::string_view key) const
{
    const auto line =
        std::find_if(lines.rbegin(), lines.rend(), [&](const Line& it) { return it.key == key; });
    return line == lines.rend() ? 0 : line->line;
}

void Problems::error(Error problem)
{
    if (errors.size() < kMost)
        errors.push_back(std::move(problem));
}

void Problems::warn(Error problem)
{
    if (warnings.size() < kMost)
        warnings.push_back(std::move(problem));
}

std::vector<KeyValue> readEntries(std::string_view text, Problems& problems)
{
    Result<std::vector<KeyValue>> entries = readKeyValues(text);
    if (!entries) {
        problems.error(entries.error());
        return {};
    }
    for (const KeyValue& entry : *entries) {
        if (entry.key == "format" && !entry.wholeNumber(kFileFormat, kFileFormat)) {
            problems.error(entry.mustBe(Phrase::tr("%1 for this version of Fracas", kFileFormat)).value());
            return {};
        }
    }
    std::erase_if(*entries, [](const KeyValue& entry) { return entry.key == "format"; });
    return std::move(*entries);
}

void warnOfUnknownKey(const KeyValue& entry, Problems& problems)
{
    problems.warn({Phrase::tr("the key %1 is unknown, and is ignored", excerpt(entry.key)), {}, entry.line});
}

void noteLine(Source& source, const KeyValue& entry, bool mayRepeat, Problems& problems)
{
    if (const int earlier = source.lineOf(entry.key); earlier != 0 && !mayRepeat)
        problems.warn({Phrase::tr("%1 was already given on line %2; this one counts", entry.key, earlier),
                       {},
                       entry.line});
    source.lines.push_back({entry.key, entry.line});
    source.last = entry.line;
}

Result<int> readChoice(const KeyValue& entry, std::span<const std::string_view> choices)
{
    std::string list;
    for (int index = 0; index < std::ssize(choices); ++index) {
        if (entry.is(choices[index]))
            return index;
        const std::string choice(choices[index]);
        if (index == 0)
            list = choice;
        else if (index + 1 < std::ssize(choices))
            list += ", " + choice;
        else
            list = Phrase::tr("%1 or %2", list, choice);
    }
    return entry.mustBe(list);
}

Result<std::string> readText(const KeyValue& entry, std::size_t mostBytes, const std::string& before)
{
    if (!entry.value)
        return entry.mustBe(Phrase::tr("followed by = and a text"));
    std::string text = before + (before.empty() || entry.value->empty() ? "" : "\n") + *entry.value;
    if (text.size() > mostBytes)
        return failure(Phrase::tr("%1 is longer than %2 bytes", entry.key, mostBytes), {}, entry.line);
    return text;
}

void checkClassName(const std::string& name, std::string_view key, const Source& source, Problems& problems)
{
    const int line = source.lineOf(key);
    if (line == 0)
        problems.error({Phrase::tr("this has no %1", key), {}, source.first});
    else if (!isClassName(name) && std::ranges::count(problems.errors, line, &Error::line) == 0)
        problems.error(
            {Phrase::tr("%1 must be the name of a file without folder or ending, not %2", key, excerpt(name)),
             {},
             line});
}

bool isClassName(std::string_view name)
{
    return !name.empty() && name.find_first_of("/\\") == std::string_view::npos;
}

ShipFile readShip(std::string_view text, Problems& problems)
{
    PortReader lasers(laserPortKeys(), "num_laser_ports", kMaxLaserPorts, problems);
    PortReader cannon(ballPortKeys(), "num_eball_ports", kMaxBallPorts, problems);
    ShipFile ship = readClass(text, shipKeys(), Phrase::tr("a ship"), problems, [&](const KeyValue& entry) {
        return lasers.read(entry) || cannon.read(entry);
    });
    ship.laserPorts = lasers.finish(ship.laserPortCount, ship.source);
    ship.ballPorts = cannon.finish(ship.ballPortCount, ship.source);
    return ship;
}

LaserFile readLaser(std::string_view text, Problems& problems)
{
    return readClass(text, laserKeys(), Phrase::tr("a laser"), problems, isNoOther);
}

BallFile readBall(std::string_view text, Problems& problems)
{
    return readClass(text, ballKeys(), Phrase::tr("an energy ball"), problems, isNoOther);
}

bool hasKeysOf(FileKind kind, std::string_view text)
{
    const std::vector<std::string> keys = keysIn(text);
    const auto has = [&](std::string_view key) { return std::ranges::count(keys, normalised(key)) > 0; };
    const auto among = [&](auto... tables) {
        return std::ranges::count_if(keys,
                                     [&](const std::string& key) { return (findKey(tables, key) || ...); });
    };
    if (has(kCreateRace) || has(kCreateWing) || has(kCreateShip))
        return kind == FileKind::Mission;
    const auto weaponKeys = among(laserKeys(), ballKeys());
    if (among(shipKeys(), laserPortKeys(), ballPortKeys()) > weaponKeys + among(missionKeys()))
        return kind == FileKind::Ship;
    // Other games' files have a range, a speed or a title too, among keys of their own.
    if (has("reload_time") || has("power_usage") || 2 * weaponKeys > std::ssize(keys))
        return (kind == FileKind::Laser && (has("duration") || !has("speed"))) ||
               (kind == FileKind::Ball && (has("speed") || !has("duration")));
    return kind == FileKind::Mission &&
           2 * among(missionKeys(), raceKeys(), missionShipKeys()) > std::ssize(keys);
}

std::string fileOfClass(FileKind kind, std::string_view name)
{
    return std::string(folderOf(kind)) + "/" + std::string(name) + ".txt";
}

} // namespace fracas::dogfight
