// The real `fracas`, in a real window, worked with real keys and clicks.
#include "tests/support/window.h"

#include <QFile>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineF>
#include <QTcpServer>
#include <QTemporaryDir>
#include <QTest>
#include <csignal>

using namespace fracas::test;

namespace {

// In a window of 1280x720.
constexpr QPoint kFirstHostButton(230, 240);
constexpr QPoint kFirstJoinButton(1197, 282);

QJsonObject room()
{
    return Process(program("fracas-tool", {"status", "127.0.0.1", "--json"})).json()["rooms"][0].toObject();
}

QJsonObject player(const QString& name)
{
    for (const auto& each : room()["players"].toArray()) {
        if (each.toObject()["name"] == name)
            return each.toObject();
    }
    return {};
}

QPointF positionOf(const QString& name)
{
    const QJsonArray position = player(name)["position"].toArray();
    return {position[0].toDouble(), position[1].toDouble()};
}

bool drivesAway(Window& window, const QString& name, const QString& key)
{
    const QPointF start = positionOf(name);
    window.send({"keydown", key});
    const bool moved = eventually([&] { return QLineF(start, positionOf(name)).length() > 0.5; });
    window.send({"keyup", key});
    return moved;
}

// A walled lane one tank wide, with a start at each end.
QByteArray laneMap()
{
    const QByteArray wall = QByteArray("2,").repeated(12);
    return R"(<map orientation="orthogonal" width="12" height="3" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="8" tileheight="8" tilecount="2" columns="2">
<image source="sheet.png" width="16" height="8"/>
<tile id="1"><properties><property name="terrain" value="wall"/></properties></tile>
</tileset>
<layer width="12" height="3"><data encoding="csv">)" +
           wall + "2," + QByteArray("1,").repeated(10) + "2," + wall.chopped(1) + R"(</data></layer>
<objectgroup>
<object type="spawn" x="16" y="8" width="8" height="8"/><object type="spawn" x="72" y="8" width="8" height="8"/>
</objectgroup>
</map>)";
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { QVERIFY(m_windowManager.waitUntilReady()); }

    void twoWindowsGetFromTheLauncherToResultsAndARematch()
    {
        Window host({"--name", "Ada", "--size", "1280x720"});
        QVERIFY(host.shows("Launcher"));
        host.click(kFirstHostButton);
        QVERIFY(host.shows("Lobby"));

        Window guest({"--name", "Bo", "--size", "1280x720"});
        QVERIFY(guest.shows("Launcher"));
        QTest::qWait(1500); // for the list to fill
        guest.click(kFirstJoinButton);
        QVERIFY(guest.shows("Lobby"));
        QCOMPARE(room()["players"].toArray().size(), 4);

        host.send({"key", "Return"});
        QVERIFY(host.shows("Match") && guest.shows("Match"));
        QVERIFY(drivesAway(host, "Ada", "Up"));
        QVERIFY(drivesAway(guest, "Bo", "w"));

        host.send({"key", "F2"});
        QVERIFY(host.shows("Server panel"));
        host.send({"key", "Escape"});
        QVERIFY(host.shows("Match"));

        host.send({"key", "Escape", "Up", "Up", "Return"}); // End the match
        QVERIFY(host.shows("Results") && guest.shows("Results"));
        QVERIFY(eventually([&] {
            host.send({"key", "Return"}); // Rematch, once it has taken the focus
            return room()["phase"] == "playing";
        }));
        QVERIFY(host.shows("Match") && guest.shows("Match"));

        host.process.signal(SIGTERM);
        QCOMPARE(host.process.wait(), 0);
        QVERIFY(eventually([] { return player("Ada")["away"] == true; })); // the guest has taken over
        QVERIFY(guest.shows("Match"));
    }

    // Openbox takes Alt+Space for the window's menu, and Ctrl+Alt+Right for the next desktop.
    void noShortcutActsInFlight()
    {
        Window pilot({"--host", "dogfight", "--min-players", "1", "--name", "Ada", "--size", "640x360"});
        QVERIFY(pilot.shows("Match"));
        QVERIFY(drivesAway(pilot, "Ada", "space"));
        pilot.send({"key", "ctrl+q", "ctrl+w", "alt+space", "ctrl+alt+Right", "alt+F4"});
        pilot.send({"key", "F2"});
        QVERIFY(pilot.shows("Server panel"));
        QCOMPARE(xdotool({"get_desktop"}), "0");
        pilot.send({"key", "alt+F4"});
        QCOMPARE(pilot.process.wait(), 0);
    }

    void theFireKeyWinsAMatchOnAFrenchKeyboard()
    {
        const QTemporaryDir folder;
        QImage sheet(16, 8, QImage::Format_RGB32);
        sheet.fill(Qt::gray);
        QFile map(folder.filePath("lane.tmx"));
        QVERIFY(sheet.save(folder.filePath("sheet.png")) && map.open(QIODevice::WriteOnly));
        map.write(laneMap());
        map.close();
        QCOMPARE(Process({"setxkbmap", "fr"}).wait(), 0);
        const auto restore = qScopeGuard([] { Process({"setxkbmap", "us"}).wait(); });

        Window host({"--host", "tanks", "--level", map.fileName(), "--seats", "2", "--min-players", "2",
                     "--set", "score_limit=1", "--name", "Ada", "--size", "640x360"});
        QVERIFY(host.shows("Lobby"));
        Window guest({"--join", "127.0.0.1", "--name", "Bo", "--size", "640x360"});
        QVERIFY(host.shows("Match") && guest.shows("Match"));
        QVERIFY(drivesAway(host, "Ada", "25")); // the key that is W on QWERTY and Z here
        QCOMPARE(player("Ada")["score"], 0);
        QVERIFY(eventually(
            [&] {
                host.send({"key", "space"});
                return player("Ada")["score"] == 1;
            },
            60000));
        QVERIFY(host.shows("Results") && guest.shows("Results"));
    }

    void aKilledHostIsReplacedByTheGuestsWindow()
    {
        Process server(program("fracas-server", {"--game", "infantry", "--min-players", "1"}));
        QVERIFY(eventually([] { return !room().isEmpty(); }));
        Window guest({"--join", "127.0.0.1", "--size", "640x360"});
        QVERIFY(guest.shows("Match"));
        server.signal(SIGKILL);
        QCOMPARE(server.wait(), -1);
        QVERIFY(eventually([] { return room()["tick"].toInt() > 0; }));
        QVERIFY(eventually([&] {
            guest.send({"key", "F2"});
            return guest.shows("Server panel");
        }));
    }

    void withoutOpenGl33TheLauncherWorksAndSaysWhyItCannotPlay_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::newRow("too old") << "MESA_GL_VERSION_OVERRIDE=2.1";
        QTest::newRow("none") << "QT_XCB_GL_INTEGRATION=none";
    }

    void withoutOpenGl33TheLauncherWorksAndSaysWhyItCannotPlay()
    {
        QFETCH(QString, variable);
        Window window({}, {variable});
        QVERIFY(window.shows("Launcher"));
        window.send({"key", "Return"});
        QVERIFY(window.process.waitForErrors("needs OpenGL 3.3"));
        QVERIFY(window.shows("Launcher"));
    }

    void aTakenPortIsNamedAndOnlyAScriptExits()
    {
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::AnyIPv4, 47500));
        const QStringList arguments{"--host", "tanks", "--port", "47500"};
        Window window(arguments);
        QVERIFY(window.process.waitForErrors("47500"));
        QVERIFY(window.shows("Launcher"));

        Process script(program("fracas", arguments + QStringList{"--quit-after", "100"}));
        QCOMPARE(script.wait(30000), 1);
        QVERIFY(script.errors().contains("47500"));
    }

    void aScriptGetsAPictureAndTheFramesTiming()
    {
        const QTemporaryDir folder;
        QFile stats(folder.filePath("stats.json"));
        Process run(
            program("fracas", {"--play", "infantry", "--autopilot", "--size", "800x450", "--quit-after", "4",
                               "--screenshot", folder.filePath("window.png"), "--stats", stats.fileName()}));
        QCOMPARE(run.wait(), 0);
        const QImage picture(folder.filePath("window.png"));
        QCOMPARE(picture.size(), QSize(800, 450));
        QSet<QRgb> colours;
        for (int x = 0; x < picture.width(); ++x)
            colours << picture.pixel(x, 120);
        QVERIFY(colours.size() > 20);

        QVERIFY(stats.open(QIODevice::ReadOnly));
        const QJsonObject figures = QJsonDocument::fromJson(stats.readAll()).object();
        for (const char* key : {"fps", "frame_ms_p99", "first_play_frame_ms"})
            QVERIFY2(figures[key].toDouble() > 0, key);
        QCOMPARE(figures["desyncs"], 0);
    }

    void theExitStatusTellsUsageFromFailure_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<bool>("display");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        QTest::newRow("help") << "--help" << false << 0 << "--quit-after";
        QTest::newRow("version") << "--version" << false << 0 << "fracas ";
        QTest::newRow("unknown game") << "--play chess" << false << 2 << "tanks";
        QTest::newRow("two things") << "--play tanks --join here" << false << 2 << "only one";
        QTest::newRow("bad size") << "--size big" << false << 2 << "--size";
        QTest::newRow("stray option") << "--spectate" << false << 2 << "--join";
        QTest::newRow("no display") << "--play tanks" << false << 1 << "no display";
        QTest::newRow("nobody there") << "--join 127.0.0.1:47501 --quit-after 100" << true << 1 << "47501";
        QTest::newRow("no such map") << "missing.tmx --quit-after 100" << true << 1 << "missing.tmx";
    }

    void theExitStatusTellsUsageFromFailure()
    {
        QFETCH(QString, arguments);
        QFETCH(bool, display);
        QFETCH(int, status);
        QFETCH(QString, says);
        Process run(program("fracas", arguments.split(' ')),
                    display ? QStringList() : QStringList("DISPLAY="));
        QCOMPARE(run.wait(30000), status);
        const QString text = status == 0 ? run.output() : run.errors();
        QVERIFY2(text.contains(says), qPrintable(text));
    }

private:
    WindowManager m_windowManager;
};

QTEST_GUILESS_MAIN(WindowTest)
#include "window_test.moc"
