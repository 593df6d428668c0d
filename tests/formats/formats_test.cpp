// Every release opens the files that earlier ones have left with people. The samples are never changed: a new
// version of a format gets a new sample beside the old.
#include "app/input/bindings.h"
#include "app/settings/preferences.h"
#include "editor/document/document.h"
#include "editor/document/recovery.h"
#include "editor/kinds.h"
#include "game/engine/content/files.h"
#include "game/engine/content/levels.h"
#include "game/engine/content/models.h"
#include "game/engine/core/tile_map.h"
#include "game/engine/net/identity.h"
#include "game/engine/net/qt_bytes.h"
#include "game/engine/replay/playback.h"
#include "game/titles/common/ui/front.h"
#include "game/titles/cycles/rules/cycles.h"
#include "game/titles/dogfight/hull/hull.h"
#include "game/titles/dogfight/rules/dogfight.h"
#include "game/titles/dogfight/ui/campaigns.h"
#include "game/titles/gallery/rules/gallery.h"
#include "game/titles/gallery/ui/gun_settings.h"
#include "game/titles/gallery/ui/high_scores.h"
#include "game/titles/infantry/rules/infantry.h"
#include "game/titles/rules_table.h"
#include "game/titles/view_table.h"
#include "server/command_line.h"
#include "tests/support/tool.h"

#include <QTest>

using namespace fracas;
using namespace fracas::test;

namespace {

QString sample(const QString& name)
{
    return qEnvironmentVariable("FRACAS_SOURCE") + "/tests/formats/samples/" + name;
}

// A warning would mean that some of the file is no longer understood.
template <class G>
ContentPack packOf(const QString& name)
{
    const Result<PackedLevel> packed = packLevel(G::info(), sample(name));
    if (!packed || !packed->warnings.empty())
        throw std::runtime_error((packed ? packed->warnings[0] : packed.error()).text());
    return packed->pack;
}

struct StoredSettings : FrontHost {
    Preferences preferences;

    QVariant setting(const QString& key) const override { return preferences.value(key); }
    Result<std::uint16_t> host(const Bout&) override { return 0; }
    void join(const QString&, std::uint16_t, const QString&) override {}
    void cancel() override {}
    void showControls() override {}
    void showSettings() override {}
    void returnToLauncher() override {}
    QString playerName() const override { return {}; }
    void setSetting(const QString&, const QVariant&) override {}
};

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    // The samples' folders config, data and state become the user's.
    void initTestCase()
    {
        nameProgram("fracas");
        for (const QString folder : {"config", "data", "state"}) {
            const QString home = qEnvironmentVariable(qPrintable("XDG_" + folder.toUpper() + "_HOME"));
            QVERIFY2(!home.isEmpty() && !QFileInfo::exists(home), "run this through tests/support/isolate");
            QCOMPARE(Process({"cp", "--recursive", sample(folder), home}).wait(), 0);
        }
    }

    void aMapOpens_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("XML") << "yard/yard.tmx";
        QTest::newRow("JSON") << "yard/yard.tmj";
    }

    void aMapOpens()
    {
        QFETCH(QString, name);
        const ContentPack pack = packOf<Infantry>(name);
        const TileMap map = unpackTileMap(pack).value();
        QCOMPARE(QSize(map.width, map.height), QSize(5, 3));
        QCOMPARE(map.kinds.at(kindOf(map.layers.at(0).cells[7])).terrain, "brick");
        QCOMPARE(unpackSheet(pack, map.sheets.at(0))->rgba[0], 0x40);
        QCOMPARE(map.objects.at(0).properties.at(0).value, "red");
        QCOMPARE(map.objects.at(1).type, "flag");
        QCOMPARE(Infantry::capacity(Infantry::load(pack).value()), 3);
    }

    void aWeaponsFileOpens()
    {
        using enum infantry::Weapon;
        const auto weapons =
            infantry::parseWeapons(readFile(sample("yard/weapons.txt"))->toStdString()).value();
        QCOMPARE(weapons[Gun].reloadTicks, 15);
        QVERIFY(weapons[Gun].endless());
        QCOMPARE(weapons[Grenade].blastRadius, 2 * topdown::kTile);
        QCOMPARE(weapons[Grenade].maxAmmunition, 7);
        QCOMPARE(weapons[HomingMissile].lifetime, 2 * kTicksPerSecond);
        QCOMPARE(weapons[PowerMissile].damage, 9);
    }

    void anArenaOpens()
    {
        using namespace cycles;
        const Arena arena = Cycles::load(packOf<Cycles>("cellar.arena")).value();
        QCOMPARE(arena.size, (Vec3i{5, 3, 2}));
        QCOMPARE(arena.at({2, 0, 0}), Ground::Obstacle);
        QCOMPARE(arena.at({4, 2, 1}), Ground::Wall);
        QCOMPARE(arena.openCells, 27);
        QCOMPARE(arena.starts.at(1).facing.forward, (Vec3i{-1, 0, 0}));
    }

    void aGalleryLevelOpens()
    {
        const gallery::Booth booth = Gallery::load(packOf<Gallery>("tea-time.gallery")).value();
        QCOMPARE(booth.title, "Tea Time");
        QCOMPARE(std::tuple(booth.quota, booth.shots, booth.magazine), std::tuple(8, 20, 4));
        QCOMPARE(booth.props.at(0).x, 300);
        QCOMPARE(booth.kinds.at(0).size, 120);
        const gallery::Wave& wave = booth.waves.at(0);
        QCOMPARE(std::tuple(wave.path, wave.start, wave.count, wave.every),
                 std::tuple(gallery::Path::Zigzag, 90, 12, 30));
    }

    void aMissionOpensWithItsShipAndWeapons()
    {
        const dogfight::Mission mission = Dogfight::load(packOf<Dogfight>("raid/raid.txt")).value();
        QCOMPARE(mission.file.title, "A Short Raid");
        QCOMPARE(mission.wings.at(1).arrival, 150);
        QCOMPARE(mission.ships.at(1).position.z, 900.5F);
        const dogfight::ShipClass& wasp = mission.classOf(1);
        QCOMPARE(std::tuple(wasp.maxHull, wasp.length, wasp.maxSpeed), std::tuple(60.0F, 3.5F, 45.0F));
        QCOMPARE(std::tuple(wasp.lasers.at(0).range, wasp.lasers[0].strength), std::tuple(350.0F, 12.5F));
        QCOMPARE(std::tuple(wasp.cannon.at(0).place.x, wasp.cannon[0].speed), std::tuple(-1.25F, 280.0F));
    }

    void aModelOpensThoughItsNumbersBeginWithAPoint()
    {
        const ModelData model =
            findModel(packOf<Dogfight>("raid/raid.txt"), "dogfight", "models/Wasp").value();
        QCOMPARE(model.triangles(), 1U);
        const auto& vertices = model.parts[0].vertices;
        QCOMPARE(
            std::ranges::find(vertices, std::array{0.0F, 0.0F, 1.0F}, &ModelData::Vertex::position)->uv[0],
            0.75F);
        QCOMPARE(std::ranges::count(vertices, std::array{0.5F, 0.0F, -1.0F}, &ModelData::Vertex::position),
                 1);
    }

    void aHullOpens()
    {
        const auto hull =
            dogfight::readHull(readFile(sample("raid/models/Wasp.hull"))->toStdString()).value();
        QCOMPARE(hull.parts.at(0).name, "Thorax");
        QCOMPARE(hull.parts[0].colour, 0xffd8c020);
        QCOMPARE(hull.parts[0].sections.at(0), (dogfight::HullSection{-1.5F, 0.75F, 0.5F}));
        QVERIFY(hull.parts.at(1).kind == dogfight::PartKind::Wing && hull.parts[1].mirrored);
    }

    void theSettingsOpenWithBindingsAndCalibration()
    {
        StoredSettings stored;
        Preferences& preferences = stored.preferences;
        QCOMPARE(preferences.name(), "Zoë");
        QCOMPARE(preferences.get(preference::kMusicVolume), 40);
        QCOMPARE(preferences.get(preference::kReduceFlashing), 1);
        QCOMPARE(preferences.get(preference::kBadge), 7);
        const Bindings bindings(*findView("tanks"), preferences);
        const auto fire =
            std::ranges::find(bindings.actions(), "fire", &ActionInfo::id) - bindings.actions().begin();
        QCOMPARE(bindings.controls(fire, Device::Keys), QStringList({"KeyF", "MouseLeft"}));
        QCOMPARE(
            gallery::GunSettings::load(stored),
            (gallery::GunSettings{gallery::GunKind::Pointer, true, {{0.125F, -0.25F}, {1.5F, 0.75F}}, 3}));
    }

    void anIdentityOpens() { QCOMPARE(toByteArray(Identity().secret()), "0123456789abcdefghijklmnopqrstuv"); }

    void theProgressOpens()
    {
        dogfight::MissionFile mission = Dogfight::load(packOf<Dogfight>("raid/raid.txt"))->file;
        QVERIFY(dogfight::Progress::load().value().hasWon(mission));
        ++mission.campaignOrder;
        QVERIFY(!dogfight::Progress::load()->hasWon(mission));
    }

    void theHighScoresOpen()
    {
        QCOMPARE(gallery::readHighScores(gallery::highScorePath()).entries,
                 (std::vector<gallery::HighScore>{{"Zoë", 4200, 3, QDate(2027, 1, 4)}}));
    }

    void aRecoveryFileOpens()
    {
        const editor::Leftover leftover = editor::findLeftovers().at(0);
        const std::unique_ptr<editor::Document> document = editor::kindNamed(leftover.kind)->makeDocument();
        QVERIFY(leftover.restoreInto(*document));
        QCOMPARE(document->title(), "Cellar");
        QCOMPARE(document->snapshot(), readFile(sample("cellar.arena")).value());
    }

    void aServersConfigOpens()
    {
        Process server(program("fracas-server", {"--config", sample("server.conf")}));
        QVERIFY(server.waitForErrors("Friday is listening"));
        QVERIFY(tool({"status", "localhost:47500"}).isNull());
        const QJsonValue status = tool({"status", "localhost:47500", "--password", "sesame"});
        QCOMPARE(status["party"]["rounds"], 3);
    }

    void aReplayOpens_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("ending"); // each seat's score, health and place
        QTest::newRow("tanks") << "Crossroads"
                               << "1 3 11,23; 1 2 45,19; 1 4 9,28; 1 4 45,16";
        QTest::newRow("infantry") << "Outpost"
                                  << "0 10 33,30; 1 10 50,37; 2 3 37,36; 0 7 37,36";
        QTest::newRow("cycles") << "Cube"
                                << "0 1 2,6; 0 1 6,3; 0 1 1,5; 0 1 1,10; 0 0 4,6; 0 0 5,7";
        QTest::newRow("gallery") << "Fowl Play"
                                 << "5 1 45,45; 7 1 62,36; 7 1 45,46; 0 1 0,0";
        QTest::newRow("dogfight") << "Picket"
                                  << "0 94 -110,51; 0 100 -65,34; 2 100 -77,34";
    }

    void aReplayOpens()
    {
        QFETCH(QString, level);
        QFETCH(QString, ending);
        const QString game = QTest::currentDataTag();
        const auto playback =
            replay::Playback::open(sample("replays/" + game + ".replay"), allGames()).value();
        QCOMPARE(playback->contents().heading.level, level.toStdString());
        QVERIFY(playback->contents().whole);
        int events = 0;
        while (!playback->atEnd()) {
            QVERIFY(playback->advance(10));
            events += std::ssize(playback->timeline().events);
        }
        QVERIFY(events > 0);
        QCOMPARE(playback->misfits(), 0);
        QStringList seats;
        for (const Standing& seat : playback->timeline().worlds.back()->standings().seats)
            seats << QString::asprintf("%d %d %.0f,%.0f", seat.score, seat.health, seat.position[0],
                                       seat.position[1]);
        QCOMPARE(seats.join("; "), ending);
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
