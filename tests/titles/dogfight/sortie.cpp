#include "tests/titles/dogfight/sortie.h"

#include "game/engine/content/levels.h"
#include "game/titles/dogfight/rules/formats.h"
#include "tests/titles/rules/bot_match.h"

namespace fracas::test {

using namespace dogfight;

namespace {

Mission missionFrom(const ContentPack& pack)
{
    Result<Mission> mission = Dogfight::load(pack);
    if (!mission)
        qFatal("line %d: %s", mission.error().line, mission.error().text().c_str());
    return std::move(*mission);
}

} // namespace

QString shipAt(const QString& shipClass, Vec3 place, const QString& more)
{
    return QString(
               "CreateNewShip\nship_class=%1\nship_position_x=%2\nship_position_y=%3\nship_position_z=%4\n")
               .arg(shipClass)
               .arg(place.x)
               .arg(place.y)
               .arg(place.z) +
           more + "\nBuildShipNow\n";
}

QString wingOf(const QString& ships)
{
    return "CreateNewWing=Wing\n" + ships + "BuildWingNow\n";
}

QString raceOf(const QString& name, const QString& wings)
{
    return "CreateNewRace=" + name + "\n" + wings;
}

QString sides(const QString& ours, const QString& theirs)
{
    return raceOf("Terran", wingOf(ours)) + raceOf("Eclavdra", wingOf(theirs));
}

CheckedText checked(FileKind kind, const QString& name, const QString& text, Files files)
{
    const QString folder = "/no-such-folder/";
    files.emplace("ships/Buoy.txt", "max_hull_hp=1000\nhull_regen_rate=0\nmax_speed=0\nmax_pitch_rate=0\n"
                                    "max_turn_rate=0\nmax_roll_rate=0");
    files.emplace("ships/Dove.txt", "size=small");
    TextDraft draft{folder + name, text.toUtf8()};
    for (const auto& [path, contents] : files)
        draft.unsaved[folder + path] = contents.toUtf8();
    return checkText(Dogfight::info(), textFormat(kind), draft);
}

Sortie::Sortie(const QString& text, const Options& options)
    : Sortie(missionFrom(checked(FileKind::Mission, "mission.txt", text, options.files).pack), options)
{
}

Sortie::Sortie(Mission level, const Options& options)
    : mission(std::move(level)),
      battle(Dogfight::start(
          mission, settingsWith(Dogfight::info(), static_cast<int>(options.seats.size()), options.settings),
          options.seed)),
      frame{frameThatSeats(options.seats).changes, std::vector<Input>(options.seats.size())}
{
    step();
}

void Sortie::step(Tick ticks)
{
    for (; ticks > 0; --ticks) {
        Dogfight::step(battle, mission, frame, events);
        frame.changes.clear();
    }
}

Tick Sortie::runUntil(const std::function<bool()>& done, double mostSeconds)
{
    for (Tick ticks = 0; ticks <= mostSeconds * kTicksPerSecond; ++ticks, step()) {
        if (done())
            return ticks;
    }
    return -1;
}

void Sortie::tap(Button button, Seat seat)
{
    for (const bool down : {true, false}) {
        frame.inputs[seat][button] = down;
        step();
    }
}

void Sortie::destroy(ShipId id)
{
    ship(id).position.y = mission.boundary + 100;
    step();
}

std::vector<Happening> Sortie::all(EventKind kind) const
{
    std::vector<Happening> happenings;
    for (const Event& event : events) {
        if (const Happening happening = happeningOf(event, mission).value(); happening.kind == kind)
            happenings.push_back(happening);
    }
    return happenings;
}

Mission builtInMission(const std::string& id)
{
    const Result<PackedLevel> packed = packBuiltInLevel(Dogfight::info(), id.c_str());
    if (!packed)
        qFatal("%s", packed.error().text().c_str());
    return missionFrom(packed->pack);
}

Vec3 offAxis(float degrees, float distance)
{
    return Vec3(std::sin(degrees * kRadiansPerDegree), 0, std::cos(degrees * kRadiansPerDegree)) * distance;
}

} // namespace fracas::test
