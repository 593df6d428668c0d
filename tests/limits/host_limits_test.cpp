// Nothing that a host sends can hang a real client, exhaust its memory, or lead it to a file.
#include "game/engine/core/rules_of.h"
#include "game/engine/core/text.h"
#include "game/engine/net/framing.h"
#include "game/engine/net/qt_bytes.h"
#include "game/engine/net/server_link.h"
#include "game/engine/render/tile_painter.h"
#include "game/titles/dogfight/view/fleet.h"
#include "game/titles/rules_table.h"
#include "game/titles/tanks/rules/tanks.h"
#include "server/venue.h"
#include "tests/engine/content/map_fixtures.h"
#include "tests/limits/bombs.h"
#include "tests/limits/capped.h"
#include "tests/limits/mock_host.h"

#include <QTest>

#include <sys/inotify.h>
#include <unistd.h>

using namespace fracas;
using namespace fracas::test;

namespace {

using Forger = std::function<Forgery()>;

// Open ground, with the second kind of tile for a test to use.
TileMap field(int side)
{
    return {side,
            side,
            8,
            8,
            0,
            {{"tiles/none.svg", true, 8, 8}},
            {{.width = 8, .height = 8}, {.width = 8, .height = 8, .terrain = "brick"}},
            {{.cells = std::vector<Cell>(side * side, 1)}}};
}

Forgery tanksOn(const TileMap& map, const PackEntry& other = {})
{
    return Forgery::of("tanks", {{packTileMap(map), other}});
}

Forgery withPack(const QByteArray& compressed)
{
    Forgery forgery = tanksOn(field(8));
    forgery.compressedPack = compressed;
    return forgery;
}

Forgery withEpilogue(const QByteArray& bytes)
{
    Forgery forgery = tanksOn(field(8));
    forgery.epilogue = bytes;
    return forgery;
}

Forgery withOnePictureForAllSheets()
{
    TileMap map = field(8);
    map.sheets.resize(4000, {"picture", false, 2048, 2048});
    return tanksOn(map, {"picture", saveFields(Image{2048, 2048, Bytes(16 << 20)})});
}

Forgery withProperties()
{
    TileMap map = field(8);
    map.objects.resize(8000, {.properties = std::vector<MapProperty>(255)});
    return tanksOn(map);
}

Forgery withKinds(int count)
{
    TileMap map = field(8);
    map.kinds.resize(count, map.kinds[0]);
    return tanksOn(map);
}

Forgery withDamagedBricks(int count)
{
    constexpr int kSide = 200;
    TileMap map = field(kSide);
    std::fill_n(map.layers[0].cells.begin(), 180 * kSide, 2);
    Forgery forgery = tanksOn(map);
    Tanks::State state = Tanks::start(Tanks::load({{packTileMap(map)}}).value(),
                                      {2, defaultSettings(Tanks::info()).values}, 1);
    for (int cell = 0; cell < count; ++cell)
        state.battle.bricks.push_back({cell});
    forgery.state = saveFields(state);
    return forgery;
}

Forgery running(const char* game, const ContentPack& pack)
{
    Forgery forgery = Forgery::of(game, pack);
    forgery.state =
        forgery.game->load(pack).value()->start({2, defaultSettings(forgery.game->info()).values}, 1)->save();
    return forgery;
}

// Every name that a level can hold is `path`.
ContentPack packThatNames(const std::string& game, const std::string& path)
{
    if (game == "tanks") {
        TileMap map = field(8);
        map.sheets = {{path + ".svg", true, 8, 8}, {path, false, 1, 1}};
        map.layers[0].name = path;
        return {{packTileMap(map), {path, saveFields(Image{1, 1, Bytes(4)})}}};
    }
    const std::string level = "format=1\nmusic=" + path + ".mid\nbackdrop=" + path +
                              ".png\ntarget=hen\ncall=" + path + ".wav\nwave=hen\n";
    return {{{std::string(kTextLevelEntry), Bytes(level.begin(), level.end())},
             {"image:" + normalised(path) + ".png", saveFields(Image{1, 1, Bytes(4)})}}};
}

// Each tile is larger than the screen, and differs from all the others.
std::shared_ptr<const TileWorld> worldOfHugeTiles()
{
    TileWorld world{field(16), {Image{2048, 2048, Bytes(16 << 20, 255)}}};
    world.map.sheets = {{"picture", false, 2048, 2048}};
    world.map.kinds.clear();
    world.map.layers.resize(255, world.map.layers[0]);
    for (TileLayer& layer : world.map.layers) {
        for (Cell& cell : layer.cells) {
            world.map.kinds.push_back({.width = 2048, .height = 2048});
            cell = world.map.kinds.size();
        }
    }
    world.overheadLayers.resize(world.map.layers.size());
    world.overheadKinds.resize(world.map.kinds.size());
    return std::make_shared<const TileWorld>(std::move(world));
}

void row(const char* name, const Forger& forger, const char* cause = "")
{
    QTest::newRow(name) << forger << QString(cause);
}

} // namespace

class HostLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aClientTakesWhatIsAtALimitAndRefusesWhatIsPastIt_data()
    {
        QTest::addColumn<Forger>("forger");
        QTest::addColumn<QString>("cause");
        row(
            "long message", [] { return withEpilogue(QByteArray::fromHex("01008000")); }, "too long");
        row(
            "honest bomb", [] { return withPack(zstdBomb()); }, "64 MiB");
        row(
            "lying bomb", [] { return withPack(zstdBomb(kMaxPackBytes)); }, "damaged");
        row("largest pack", [] { return tanksOn(field(8), {"padding", Bytes(kMaxPackBytes - 1024)}); });
        row(
            "large pack",
            [] {
                return tanksOn(field(8), {"padding", Bytes(kMaxPackBytes)});
            },
            "64 MiB");
        row("one picture for all sheets", withOnePictureForAllSheets, "64 MiB when decoded");
        row("properties", withProperties, "4000000 fields");
        row("most tiles", [] { return withKinds(131'072); });
        row(
            "tiles", [] { return withKinds(131'073); }, "131072 different tiles");
        row("most bricks", [] { return withDamagedBricks(32'768); });
        row(
            "bricks", [] { return withDamagedBricks(32'769); }, "does not fit");
    }

    void aClientTakesWhatIsAtALimitAndRefusesWhatIsPastIt()
    {
        QFETCH(Forger, forger);
        QFETCH(QString, cause);
        const MockHost host(forger());
        QDir(qEnvironmentVariable("XDG_CACHE_HOME") + "/fracas/packs").removeRecursively();
        if (!cause.isEmpty())
            return verifyOutcome(
                program("fracas-tool", {"swarm", host.address(), "--clients=1", "--seconds=30"}), cause);
        Process client(
            capped(program("fracas-tool", {"swarm", host.address(), "--clients=1", "--seconds=30"})));
        QVERIFY(eventually(
            [] { return !QDir(qEnvironmentVariable("XDG_CACHE_HOME") + "/fracas/packs").isEmpty(); }));
        QTest::qWait(300);
        QVERIFY2(client.running(), qPrintable(client.errors()));
    }

    void messagesThatMakeMuchWorkLeaveTimeForTheWindow()
    {
        constexpr int kMessages = 40;
        QTcpServer host;
        QVERIFY(host.listen(QHostAddress::LocalHost));
        ServerLink link({"127.0.0.1", host.serverPort()}, nullptr);
        int handled = 0;
        int handledBeforeTurn = 0;
        connect(&link, &ServerLink::messageReceived, this, [&] {
            if (++handled == 1)
                QTimer::singleShot(0, this, [&] { handledBeforeTurn = handled; });
            QTest::qSleep(10);
        });
        int handledAtEnd = 0;
        connect(&link, &ServerLink::failed, this, [&] { handledAtEnd = handled; });
        QVERIFY(host.waitForNewConnection(5000));
        QTcpSocket* socket = host.nextPendingConnection();
        socket->write((QByteArray::fromHex("09000000") + toByteArray(encode(ServerMessage(Greeting{}))))
                          .repeated(kMessages));
        socket->disconnectFromHost();
        QTRY_COMPARE(handledAtEnd, kMessages);
        QVERIFY(handledBeforeTurn > 0 && handledBeforeTurn < kMessages);
    }

    void aHostThatSendsButDoesNotReadIsGivenUp()
    {
        QTcpServer host;
        QVERIFY(host.listen(QHostAddress::LocalHost));
        ServerLink link({"127.0.0.1", host.serverPort()}, nullptr);
        std::optional<Cause> cause;
        connect(&link, &ServerLink::failed, this, [&](Cause why) { cause = why; });
        qint64 sent = 0;
        connect(&link, &ServerLink::messageReceived, this, [&] {
            link.openUdp(1);
            for (int packet = 0; packet < 1000; ++packet, sent += kMaxPacketBytes)
                link.send(Tunnelled{Bytes(kMaxPacketBytes)});
        });
        QVERIFY(host.waitForNewConnection(5000));
        QTcpSocket* socket = host.nextPendingConnection();
        socket->setReadBufferSize(1);
        for (int message = 0; message < 100; ++message)
            writeMessage(*socket, encode(ServerMessage(Greeting{})));
        QTRY_VERIFY(cause == Cause::Vanished);
        QVERIFY(sent > 4 << 20 && sent < 16 << 20);
    }

    void aMissionsModelsPastTheLimitOfTrianglesGetThePlainShape()
    {
        ModelData::Part part{{{{0, 0, 0}, {0, 1, 0}}, {{0, 0, 1}, {0, 1, 0}}, {{1, 0, 0}, {0, 1, 0}}}};
        for (int index = 0; index < ModelData::kMaxVertices; ++index)
            part.indices.push_back(index % 3);
        const ContentPack pack{{{"model:models/heavy", saveFields(ModelData{{part}})}}};
        dogfight::Mission mission;
        mission.classes.resize(4, {.name = "heavy", .length = 10});
        const dogfight::Fleet fleet(mission, pack);
        const auto corners = [](const dogfight::ShipShape& shape) {
            return shape.models.at(0)->meshes.at(0).indices.size();
        };
        QCOMPARE(corners(fleet.shapes()[2]), part.indices.size());
        QCOMPARE(corners(fleet.shapes()[3]), corners(dogfight::shapeShip({}, 10)));
    }

    void anHeirTakesRoomsOfSixteenLevelsAndNoMore()
    {
        const MatchPlan plan = planMatch(*allGames().front(), {}, 0).value();
        for (const int levels : {16, 17}) {
            const Venue venue({.rooms = levels}, plan,
                              {[](const QString&) {}, [] {}, [](const PartyInfo&) {}});
            HostRecord record = venue.record();
            for (int room = 0; room < levels; ++room)
                record.rooms.at(room).info.level.hash = {static_cast<std::uint8_t>(room)};
            const Result<Inheritance> heir = inherit(allGames(), record, nullptr);
            QCOMPARE(heir ? "" : heir.error().message,
                     levels == 16 ? "" : "its rooms have more than 16 different levels");
        }
    }

    void aMapOfCountlessHugeTilesIsPaintedInSeconds()
    {
        TilePainter painter(worldOfHugeTiles(), 40);
        const std::clock_t start = std::clock();
        for (int block = 0; block < 36; ++block)
            QCOMPARE(painter.paint({block % 6 * 3, block / 6 * 3, 3, 3}, {}, 0).ground.width(), 120);
        painter.miniature({100, 100});
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        qInfo("%.2f s", seconds);
        QVERIFY(seconds < 3);
    }

    void noNameFromAHostLeadsTheWindowToAFile_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("prefix");
        QTest::newRow("absolute") << "tanks"
                                  << "";
        QTest::newRow("climbing") << "gallery" << QString("../").repeated(8) + "..";
    }

    void noNameFromAHostLeadsTheWindowToAFile()
    {
        QFETCH(QString, game);
        QFETCH(QString, prefix);
        const fixtures::Folder bait;
        for (const char* name : {"x", "x.svg", "x.png", "x.mid", "x.wav"})
            bait.write(name, QByteArray("bait"));
        const std::string path = (prefix + bait.path("x")).toStdString();
        Forgery forgery = running(qPrintable(game), packThatNames(game.toStdString(), path));
        forgery.level.id = forgery.level.title = path;
        const MockHost host(forgery);
        const int watch = inotify_init1(IN_NONBLOCK);
        QVERIFY(inotify_add_watch(watch, qPrintable(bait.path(".")), IN_ALL_EVENTS) >= 0);
        Process window(program("fracas", {"--join", host.address(), "--size=640x360", "--quit-after=3"}));
        QCOMPARE(window.wait(), 0);
        QVERIFY(host.hasSentState());
        std::array<char, 4096> events{};
        QCOMPARE(read(watch, events.data(), events.size()), -1);
        fixtures::contentsOf(bait.path("x"));
        QVERIFY(read(watch, events.data(), events.size()) > 0);
        close(watch);
    }
};

QTEST_GUILESS_MAIN(HostLimitsTest)
#include "host_limits_test.moc"
