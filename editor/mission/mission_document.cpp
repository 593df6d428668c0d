#include "editor/mission/mission_document.h"

#include "editor/space/key_properties.h"

#include <glm/common.hpp>
#include <ranges>

namespace fracas::editor {
namespace {

using namespace dogfight;

constexpr float kShipSpacing = 50;
constexpr float kWingSpacing = 250;
constexpr float kFrontDistance = 900;

QByteArray command(std::string_view word, const QString& name = {})
{
    return (name.isEmpty() ? toQt(word) : toQt(word) + u'=' + name).toUtf8();
}

Assignments positionKeys(Vec3 place)
{
    return {{"ship_position_x", numberText(place.x)},
            {"ship_position_y", numberText(place.y)},
            {"ship_position_z", numberText(place.z)}};
}

QByteArrayList shipLines(const QString& shipClass, double responseTime, Vec3 place)
{
    QByteArrayList lines{command(kCreateShip), command("ship_class", shipClass),
                         command("ship_response_time", numberText(responseTime))};
    for (const auto& [key, value] : positionKeys(glm::round(place)))
        lines << command(key.toStdString(), value);
    return lines << command(kBuildShip);
}

Path parentOf(const Path& path)
{
    return path.first(path.size() - 1);
}

} // namespace

MissionDocument::MissionDocument() : SpaceDocument(FileKind::Mission)
{
    connect(this, &Document::changed, this, [this] { m_mission = leniently(readMission, text()); });
}

int MissionDocument::childCount(const Path& parent) const
{
    const std::vector<RaceRecord>& races = m_mission.races;
    return static_cast<int>(parent.isEmpty()             ? races.size()
                            : parent.size() == RaceDepth ? races[parent[0]].wings.size()
                            : parent.size() == WingDepth ? races[parent[0]].wings[parent[1]].ships.size()
                                                         : 0);
}

const Source* MissionDocument::sourceOf(const Path& path) const
{
    if (path.isEmpty())
        return &m_mission.source;
    if (!sourceOf(parentOf(path)) || path.back() < 0 || path.back() >= childCount(parentOf(path)))
        return nullptr;
    const RaceRecord& race = m_mission.races[path[0]];
    return path.size() == RaceDepth   ? &race.source
           : path.size() == WingDepth ? &race.wings[path[1]].source
                                      : &race.wings[path[1]].ships[path[2]].source;
}

std::vector<MissionDocument::PlacedShip> MissionDocument::shipsOf(const Path& path) const
{
    if (!sourceOf(path))
        return {};
    if (path.size() == ShipDepth)
        return {{path, &m_mission.races[path[0]].wings[path[1]].ships[path[2]]}};
    std::vector<PlacedShip> ships;
    for (int child = 0; child < childCount(path); ++child)
        std::ranges::move(shipsOf(path + Path{child}), std::back_inserter(ships));
    return ships;
}

Vec3 MissionDocument::middleOf(const Path& path) const
{
    const std::vector<PlacedShip> ships = shipsOf(path);
    Vec3 middle{0};
    for (const PlacedShip& ship : ships)
        middle += placeOf(*ship.record) / static_cast<float>(ships.size());
    return middle;
}

Path MissionDocument::pathAtLine(int line) const
{
    Path path;
    for (int child = 0; child < childCount(path); ++child) {
        if (const Source& source = *sourceOf(path + Path{child}); source.first <= line && line <= source.last)
            path << std::exchange(child, -1);
    }
    return path;
}

Result<> MissionDocument::roomIn(const Path& parent) const
{
    const int most = std::array{kMaxRaces, kMaxWingsInRace, kMaxShipsInWing}.at(parent.size());
    if (childCount(parent) < most)
        return {};
    const QStringList limits{tr("A mission has at most %1 races."), tr("A race has at most %1 wings."),
                             tr("A wing has at most %1 ships.")};
    return failure(limits[parent.size()].arg(most).toStdString());
}

// A new ship is like its last neighbour, and a little further to the left.
QByteArrayList MissionDocument::newLines(const Path& parent) const
{
    const int number = childCount(parent) + 1;
    const std::vector<PlacedShip> others = shipsOf(parent);
    ShipRecord model = others.empty() ? ShipRecord{kUsualShip} : *others.back().record;
    Vec3 place = placeOf(model) + Vec3{parent.size() == WingDepth ? kShipSpacing : kWingSpacing, 0, 0};
    if (parent.isEmpty()) {
        model.shipClass = number == 1 ? kUsualShip : "E-Fighter (Thorn)";
        place = number == 1 ? Vec3{0}
                            : Vec3{2 * kWingSpacing * static_cast<float>(2 - number), 0, kFrontDistance};
    }
    QByteArrayList lines = shipLines(toQt(model.shipClass), model.responseTime, place);
    if (parent.size() < WingDepth)
        lines = QByteArrayList{command(kCreateWing, tr("Wing %1").arg(parent.isEmpty() ? 1 : number))}
                << lines << command(kBuildWing);
    if (parent.isEmpty())
        lines = QByteArrayList{"", command(kCreateRace, number == 1 ? "Terran" : tr("Race %1").arg(number))}
                << lines;
    return lines;
}

Result<Path> MissionDocument::addTo(const Path& parent)
{
    return roomIn(parent).map([&] {
        const int count = childCount(parent);
        const Source& source = *sourceOf(parent);
        const int after = parent.isEmpty()       ? lines().lineCount()
                          : count > 0            ? sourceOf(parent + Path{count - 1})->last
                          : source.lines.empty() ? source.first
                                                 : source.lines.back().line;
        edit(QStringList{tr("Add a Race"), tr("Add a Wing"), tr("Add a Ship")}[parent.size()],
             [&](KeyValueText& text) { text.insert(after + 1, newLines(parent)); });
        return parent + Path{count};
    });
}

std::vector<int> MissionDocument::linesOf(const Path& path) const
{
    std::vector<int> own;
    for (int line = sourceOf(path)->first; line <= sourceOf(path)->last; ++line) {
        bool ofAnother = false;
        for (qsizetype depth = 0; depth < path.size(); ++depth)
            ofAnother = ofAnother ||
                        std::ranges::count(sourceOf(path.first(depth))->lines, line, &Source::Line::line) > 0;
        if (!ofAnother)
            own.push_back(line);
    }
    return own;
}

Result<Path> MissionDocument::duplicate(const Path& path)
{
    return roomIn(parentOf(path)).map([&] {
        Path copy = parentOf(path) + Path{path.back() + 1};
        const Gesture gesture = newGesture();
        const auto repeat = [&](KeyValueText& text) {
            QByteArrayList copied;
            for (const int line : linesOf(path))
                copied << text.copy({line, line});
            text.insert(sourceOf(path)->last + 1, copied);
        };
        edit(tr("Duplicate"), repeat, gesture);
        moveBy(copy, path.size() == ShipDepth ? Vec3{0, 0, -kShipSpacing} : Vec3{0, kWingSpacing / 2, 0},
               gesture);
        return copy;
    });
}

Path MissionDocument::reorder(const Path& path, int step)
{
    Path other = parentOf(path) + Path{path.back() + step};
    if (!sourceOf(other))
        return path;
    const Source& earlier = *sourceOf(std::min(path, other));
    const Source& later = *sourceOf(std::max(path, other));
    edit(tr("Reorder"), [&](KeyValueText& text) { text.move({later.first, later.last}, earlier.first); });
    return other;
}

void MissionDocument::remove(const Path& path)
{
    const std::vector<int> doomed = linesOf(path);
    edit(tr("Delete"), [&](KeyValueText& text) {
        for (const int line : doomed | std::views::reverse)
            text.remove({line, line});
    });
}

void MissionDocument::moveBy(const Path& path, Vec3 way, Gesture gesture)
{
    const std::vector<PlacedShip> ships = shipsOf(path);
    const auto change = [&](KeyValueText& text) {
        for (const PlacedShip& ship : ships | std::views::reverse) {
            const std::array was{ship.record->x, ship.record->y, ship.record->z};
            Assignments moved;
            for (int axis = 0; axis < 3; ++axis) {
                const double to = std::clamp(was[axis] + way[axis], -m_mission.boundary, m_mission.boundary);
                if (way[axis] != 0)
                    moved.emplace_back(positionKeys({})[axis].first, numberText(to));
            }
            assign(text, ship.record->source, moved);
        }
    };
    edit(tr("Move"), change, gesture);
}

Result<Playable> MissionDocument::playable() const
{
    return TextDocument::playable().map([this](Playable&& ready) {
        const bool skirmish = kModes[m_mission.mode] == "skirmish";
        ready.settings.seats = skirmish ? static_cast<int>(std::min<std::size_t>(8, shipsOf({}).size())) : 1;
        if (!skirmish)
            ready.sides = QStringList{tr("The player's side"), tr("The enemy")};
        return std::move(ready);
    });
}

} // namespace fracas::editor
