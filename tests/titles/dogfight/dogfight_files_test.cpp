// The four text formats read as people write them, and what is wrong with one is told by file and line.
#include "game/titles/dogfight/rules/formats.h"
#include "game/titles/dogfight/rules/keys.h"
#include "tests/support/property.h"
#include "tests/titles/dogfight/sortie.h"

#include <QDirIterator>

using namespace fracas;
using namespace fracas::dogfight;
using namespace fracas::test;

namespace {

const QString kOpening = "// The start of a level\n"
                         "music=Cold Approach\n"
                         "CreateNewRace=Eclavdra\n"
                         "race_radar_color_red=220        // green and blue default to 0\n"
                         "CreateNewWing=Censer\n"
                         "CreateNewShip\n"
                         "ship_class=T-Fighter (Hawk)\n"
                         "ship_position_z=900\n"
                         "BuildShipNow\n"
                         "BuildWingNow\n";

QString written(const Fact& fact)
{
    QStringList parts;
    if (const auto* number = std::get_if<double>(&fact.value))
        return QString::number(*number, 'g', 12);
    if (const auto* text = std::get_if<std::string>(&fact.value))
        return QString::fromStdString(*text);
    if (const auto* list = std::get_if<Fact::List>(&fact.value)) {
        for (const Fact& item : *list)
            parts << written(item);
        return '[' + parts.join(' ') + ']';
    }
    for (const auto& [key, value] : std::get<Fact::Record>(fact.value))
        parts << QString::fromStdString(key) + ':' + written(value);
    return '{' + parts.join(' ') + '}';
}

// Without those about a missing model, which has no line.
QString listed(const std::vector<Error>& problems)
{
    QStringList lines;
    for (const Error& problem : problems) {
        if (problem.line > 0)
            lines << QString::fromStdString(problem.text()).remove("/no-such-folder/");
    }
    return lines.join('\n');
}

std::string builtInText(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

} // namespace

class DogfightFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelOfOneRaceWithMissingMusicReadsWithTwoWarnings()
    {
        const CheckedText level = checked(FileKind::Mission, "a.txt", kOpening);
        QCOMPARE(listed(level.errors), "");
        QCOMPARE(level.warnings.size(), 2U);
        QVERIFY(listed(level.warnings).contains("a.txt:2: the music \"Cold Approach\""));
        QVERIFY(listed(level.warnings).contains("a.txt:3: there is only one race"));
        QCOMPARE(written(level.content),
                 "{music:Cold Approach races:[{name:Eclavdra color:[220 0 0] wings:[{name:Censer "
                 "ships:[{class:T-Fighter (Hawk) response_time:25 position:[0 0 900]}]}]}]}");
    }

    void caseSpacesTabsLineEndsAndAMarkChangeNothing()
    {
        const QString clean = written(checked(FileKind::Mission, "a.txt", kOpening).content).toLower();
        for (const QString& text :
             {kOpening.toUpper(), kOpening.toLower(), QString(kOpening).replace("=", " \t= "),
              QString(kOpening).replace("\n", " \r\n\r\n\t"), QChar(0xfeff) + kOpening, kOpening.trimmed(),
              "format=1\n" + kOpening + "BuildRaceNow"}) {
            const CheckedText level = checked(FileKind::Mission, "a.txt", text);
            QCOMPARE(listed(level.errors), "");
            QCOMPARE(written(level.content).toLower(), clean);
            QVERIFY(Dogfight::load(level.pack));
        }
    }

    void aPortsClassComesBeforeOrAfterItsNumber()
    {
        const CheckedText ship = checked(FileKind::Ship, "ships/a.txt",
                                         "size=Large\nhull_regen_rate=.5\nnum_eball_ports=3\n"
                                         "eball_port_num=2\neball_class=B\neball_port_x=-1.2\n"
                                         "eball_class=A\neball_port_num=1\neball_port_y=.25\n"
                                         "eball_port_num=3\neball_class=A\neball_port_z=+3\n",
                                         {{"eballs/a.txt", "speed=1"}, {"eballs/B.TXT", "range=9"}});
        QCOMPARE(listed(ship.errors) + listed(ship.warnings), "");
        QCOMPARE(written(ship.content),
                 "{hull_regen_rate:0.5 size:large num_eball_ports:3 laser_ports:[] eball_ports:["
                 "{class:A x:0 y:0.25 z:0} {class:B x:-1.2 y:0 z:0} {class:A x:0 y:0 z:3}]}");
    }

    void aProblemIsToldWithItsFileAndLine_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isError");
        QTest::addColumn<QString>("start");
        const auto add = [](const char* name, FileKind kind, const QString& text, bool isError,
                            const char* start) {
            QTest::newRow(name) << int(kind) << text << isError << start;
        };
        using enum FileKind;
        const QString ship = shipAt(kHawk, {0, 0, 0}); // 7 lines
        const QString level = sides(ship, ship);       // 20
        const QString katana = "laser_class=E-Laser Cannon (Katana)\n";
        const QString shuriken = "eball_class=E-Energy Cannon (Shuriken)\n";
        add("comma", Laser, "range=5\nstrength=1,5", true, "a.txt:2: strength must be a number from 0 to");
        add("unit", Laser, "duration=250 ms", true, "a.txt:1: duration must be a number");
        add("not a number", Ball, "speed=nan", true, "a.txt:1: speed must be a number");
        add("negative", Ship, "\nmax_speed=-3", true, "a.txt:2: max_speed must be a number from 0");
        add("size", Ship, "size=huge", true, "a.txt:1: size must be small or large, not \"huge\"");
        add("empty", Ship, "", true, "a.txt:1: the file has none of the keys of a ship");
        add("later format", Ship, "format=2\nwarp=9", true, "a.txt:1: format must be 1");
        add("11 declared", Ship, "num_laser_ports=11", true,
            "a.txt:1: num_laser_ports must be a whole number from 0 to 10");
        add("11 lasers", Ship, katana.repeated(11), true, "a.txt:11: a ship has at most 10");
        add("13 cannon", Ship, shuriken.repeated(13), true, "a.txt:13: a ship has at most 12");
        add("no weapon", Ship, "length=3\nlaser_port_num=0", true, "a.txt:2: this has no laser_class");
        add("no such weapon", Ship, "length=3\nlaser_class=X", true, "a.txt:2: there is no laser \"X\"");
        add("6 ships", Mission, sides(ship.repeated(6), ship), true,
            "a.txt:38: there may be at most 5 ships");
        add("4 wings", Mission, level + wingOf(ship).repeated(3), true,
            "a.txt:39: there may be at most 3 wings");
        add("6 races", Mission, level.repeated(3), true, "a.txt:51: there may be at most 5 races");
        add("colour", Mission, level + "race_radar_color_blue=256", true,
            "a.txt:21: race_radar_color_blue must");
        add("no such class", Mission, sides(ship, shipAt("X", {})), true, "a.txt:14: there is no ship \"X\"");
        add("path", Mission, sides(ship, shipAt("../X", {})), true,
            "a.txt:14: ship_class must be the name of");
        add("broken class", Mission, sides(ship, shipAt("Bad", {})), true, "ships/Bad.txt:2: length must be");
        add("stray key", Mission, level + "ship_position_x=1", true,
            "a.txt:21: ship_position_x needs a CreateNewShip");
        add("no wing", Mission, level + ship, true, "a.txt:21: CreateNewShip needs a CreateNewWing");
        add("cut short", Mission, level.chopped(13), true,
            "a.txt:12: this wing does not end with BuildWingNow");
        add("no race", Mission, "title=A", true, "a.txt:1: the mission has no CreateNewRace");
        add("no player", Mission, "CreateNewRace=A\n" + level, true,
            "a.txt:1: the first race is the player's");
        add("unknown", Mission, level + "Nebula=on", false, "a.txt:21: the key \"nebula\" is unknown");
        add("twice", Ball, "speed=1\nspeed=2", false, "a.txt:2: speed was already given on line 1");
        add("outside", Mission, sides(ship, shipAt(kHawk, {0, 4001, 0})), false,
            "a.txt:13: this ship starts beyond");
        add("count", Ship, "num_laser_ports=2\n" + katana, false, "a.txt:1: num_laser_ports is 2");
        add("hungry ball", Ship, "max_power=849\neball_class=T-Siege Cannon (Kanabo)", false,
            "a.txt:2: \"T-Siege Cannon (Kanabo)\" needs 850 power");
        add("hungry laser", Ship, "max_power=14\n" + katana, false,
            "a.txt:2: \"E-Laser Cannon (Katana)\" needs 15");
    }

    void aProblemIsToldWithItsFileAndLine()
    {
        QFETCH(int, kind);
        QFETCH(QString, text);
        QFETCH(bool, isError);
        QFETCH(QString, start);
        const CheckedText file =
            checked(FileKind(kind), "a.txt", text, {{"ships/Bad.txt", "size=small\nlength=1,5"}});
        const QString told = listed(isError ? file.errors : file.warnings);
        QVERIFY2(told.startsWith(start) && !told.contains('\n'), qPrintable(told));
        QCOMPARE(listed(isError ? file.warnings : file.errors), "");
        if (FileKind(kind) == FileKind::Mission)
            QCOMPARE(Dogfight::load(file.pack).has_value(), !isError);
    }

    void fiveRacesOfThreeWingsOfFiveShipsAre75AndOthersAreAlliedUnlessTheirTeamsDiffer()
    {
        const QString wings = wingOf(shipAt(kBuoy, {0, 0, 3000}).repeated(5)).repeated(3);
        const Sortie sortie(raceOf("Terran", wings) + raceOf("B", wings) + raceOf("C", wings) +
                            raceOf("D", "race_team=1\n" + wings) + raceOf("E", "race_team=7\n" + wings));
        QCOMPARE(sortie.mission.shipCount(), 75);
        std::vector<int> teams;
        teams.reserve(sortie.mission.races.size());
        for (const Race& race : sortie.mission.races)
            teams.push_back(race.team);
        QCOMPARE(teams, std::vector({0, 1, 1, 0, 2}));
        QCOMPARE(sortie.mission.races[0].colour, (std::array{153, 50, 204}));
    }

    void aClassBesideTheLevelComesBeforeTheBuiltInOne()
    {
        const Sortie sortie(sides(shipAt(kHawk, {0, 0, 0}), shipAt(kHawk.toUpper(), {0, 0, 99})),
                            {.files = {{"lasers/E-Laser Cannon (Katana).txt", "range=77"}}});
        QCOMPARE(sortie.mission.classes.size(), 1U);
        QCOMPARE(sortie.mission.classes[0].laserRange, 77.0F);
    }

    void everyRecordKnowsItsLines()
    {
        Problems problems;
        const MissionFile file = readMission(
            (kOpening + "briefing=One.\nbriefing=Two = 2.\nbackdrop=JADE").toStdString(), problems);
        const RaceRecord& race = file.races.at(0);
        const Source& ship = race.wings.at(0).ships.at(0).source;
        QCOMPARE(std::pair(race.source.first, race.source.last), std::pair(3, 10));
        QCOMPARE(std::pair(race.wings[0].source.first, race.wings[0].source.last), std::pair(5, 10));
        QCOMPARE(std::pair(ship.first, ship.last), std::pair(6, 9));
        QCOMPARE(std::pair(ship.lineOf("ship_position_z"), ship.lineOf("ship_name")), std::pair(8, 0));
        QCOMPARE(file.briefing, "One.\nTwo = 2.");
        QCOMPARE(kBackdrops[file.backdrop], "jade");
    }

    void theHawkAndTheWeaponsHaveTheirFigures()
    {
        const auto factsOf = [](FileKind kind, const char* name) {
            const std::string text =
                builtInText(":/data/dogfight/" + QString::fromStdString(fileOfClass(kind, name)));
            return written(textFormat(kind).read(text, name).content);
        };
        const QString hawk = factsOf(FileKind::Ship, "T-Fighter (Hawk)");
        QCOMPARE(hawk.mid(hawk.indexOf("max_hull_hp")),
                 "max_hull_hp:100 hull_regen_rate:0.25 max_power:100 power_regen_rate:40 size:small length:4 "
                 "max_pitch_rate:60 max_turn_rate:60 max_roll_rate:80 pitch_increase_rate:50 "
                 "turn_increase_rate:50 roll_increase_rate:50 pitch_decrease_rate:25 turn_decrease_rate:25 "
                 "roll_decrease_rate:25 max_speed:30 speed_increase_rate:100 speed_decrease_rate:100 "
                 "max_attack_range:400 min_attack_range:50 num_laser_ports:1 num_eball_ports:2 "
                 "laser_ports:[{class:E-Laser Cannon (Katana) x:0 y:0 z:2}] "
                 "eball_ports:[{class:E-Energy Cannon (Shuriken) x:-1.2 y:0 z:0} "
                 "{class:E-Energy Cannon (Shuriken) x:1.2 y:0 z:0}]}");
        QCOMPARE(factsOf(FileKind::Laser, "E-Laser Cannon (Katana)"),
                 "{reload_time:100 duration:250 range:500 strength:30 power_usage:60}");
        QCOMPARE(factsOf(FileKind::Ball, "T-Siege Cannon (Kanabo)"),
                 "{reload_time:1000 range:1000 strength:850 power_usage:850 speed:60}");
        QCOMPARE(factsOf(FileKind::Ball, "E-Energy Cannon (Shuriken)"),
                 "{reload_time:200 range:450 strength:6 power_usage:3 speed:320}");
    }

    void everyBuiltInFileIsToldByItsKeysAndHasNoProblem()
    {
        int files = 0;
        for (const char* root : {":/data", ":/levels"}) {
            for (QDirIterator paths(root, {"*.txt"}, QDir::Files, QDirIterator::Subdirectories);
                 paths.hasNext();) {
                const QString path = paths.next();
                const QByteArray text = QByteArray::fromStdString(builtInText(path));
                const TextFormat* format = formatOf(Dogfight::info(), "elsewhere.txt", text);
                QVERIFY2((format != nullptr) == path.contains("/dogfight/"), qPrintable(path));
                if (!format)
                    continue;
                QVERIFY2(path.contains(format->folder.empty() ? "levels" : format->folder.c_str()),
                         qPrintable(path));
                const CheckedText file = checkText(Dogfight::info(), *format, {path, text});
                for (const std::vector<Error>* problems : {&file.errors, &file.warnings})
                    QVERIFY2(problems->empty(), problems->empty() ? "" : problems->front().text().c_str());
                ++files;
            }
        }
        QVERIFY(files > 30);
    }

    void linesInAnyOrderGiveAnErrorOrAMissionThatCanBeFlown()
    {
        const QString text = sides(shipAt(kHawk, {0, 0, 0}).repeated(2), shipAt(kBastion, {0, 0, 90}));
        QVERIFY(rc::check([&] {
            QStringList lines = text.split('\n');
            const auto anyLine = rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, lines.size()));
            for (int swaps = *rc::gen::inRange(0, 4); swaps > 0; --swaps)
                lines.swapItemsAt(*anyLine, *anyLine);
            const CheckedText level = checked(FileKind::Mission, "a.txt", lines.join('\n'));
            Result<Mission> mission = Dogfight::load(level.pack);
            RC_ASSERT(mission.has_value() == level.errors.empty());
            if (!mission)
                return;
            Sortie sortie(std::move(*mission), {});
            sortie.run(2);
            RC_ASSERT(Dogfight::fits(sortie.battle, sortie.mission));
        }));
    }

    void shipsAtTheEndsOfEveryRangeLeaveAStateThatLoads()
    {
        Random random(1);
        const auto extreme = [&]<class Record>(Keys<Record> keys) {
            QString text;
            for (const Key<Record>& key : keys) {
                if (std::holds_alternative<double Record::*>(key.member) && random.percent(50))
                    text += QString("%1=%2\n")
                                .arg(QString::fromUtf8(key.key))
                                .arg(random.percent(50) ? key.min : key.max);
            }
            return text;
        };
        for (int round = 0; round < 200; ++round) {
            const Files files{{"ships/X.txt", extreme(shipKeys()) + "laser_class=L\n" +
                                                  extreme(laserPortKeys()) + "eball_class=B\n" +
                                                  extreme(ballPortKeys())},
                              {"lasers/L.txt", "reload_time=1\n" + extreme(laserKeys())},
                              {"eballs/B.txt", "reload_time=1\n" + extreme(ballKeys())}};
            Sortie sortie(
                sides(shipAt("X", {0, 0, 0}).repeated(2), shipAt("X", {0, 9, 90}) + shipAt(kHawk, {9, 0, 0})),
                {.seats = {Occupant::HardBot}, .settings = {"mode=skirmish"}, .files = files});
            for (int second = 0; second < 10; ++second) {
                sortie.run(1);
                const Result<Battle> loaded = loadFields<Battle>(saveFields(sortie.battle));
                QVERIFY2(loaded && Dogfight::fits(*loaded, sortie.mission),
                         qPrintable(files.at("ships/X.txt")));
            }
        }
    }
};

QTEST_GUILESS_MAIN(DogfightFilesTest)
#include "dogfight_files_test.moc"
