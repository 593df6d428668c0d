// From the launcher to a friend playing a new map, in the real windows.
#include "game/engine/content/levels.h"
#include "game/engine/core/tile_map.h"
#include "game/titles/rules_table.h"
#include "tests/engine/content/map_fixtures.h"
#include "tests/scenarios/launcher.h"
#include "tests/support/tool.h"

#include <QDir>
#include <QJsonObject>
#include <QTest>
#include <csignal>

using namespace fracas;
using namespace fracas::test;

namespace {

// In an editor of 1440x860.
constexpr QPoint kFirstCard(150, 280);
constexpr QPoint kRestoreButton(965, 122);
constexpr QPoint kTilesTab(100, 143);
constexpr QPoint kTilesetList(100, 175);
constexpr QPoint kFirstTile(30, 225);
constexpr QPoint kMiddleOfMap(720, 480);

// The title's pattern picks out the dialog.
bool answers(Window& window, const QString& dialog, const QString& typed)
{
    if (!window.isTitled(dialog))
        return false;
    window.send({"type", typed + '\r'});
    return true;
}

QStringList recoveryFiles()
{
    return QDir(qEnvironmentVariable("XDG_STATE_HOME") + "/fracas/recovery").entryList({"*.unsaved"});
}

} // namespace

class MapMakingTest : public QObject {
    Q_OBJECT

    WindowManager m_windowManager;

private slots:
    void aNewMapSurvivesAKillAndIsPlayedByAGuestWithNoFiles()
    {
        QVERIFY(m_windowManager.waitUntilReady());
        const fixtures::Folder folder;
        const QStringList arguments{"--name", "Ada", "--size", "1280x720"};
        Window first(arguments);
        QVERIFY(opensEditor(first));
        first.click(kFirstCard);
        QVERIFY(first.isTitled("^Tanks map - "));
        first.send({"key", "ctrl+shift+i"});
        QVERIFY(answers(first, "^Import tiles$", folder.write("own.png", fixtures::noise(128, 64))));
        QVERIFY(answers(first, "^Import a sheet", {}));
        QVERIFY(first.isTitled("^Tanks map\\* - ") && eventually([] { return recoveryFiles().size() == 1; }));
        first.process.signal(SIGKILL);
        first.process.wait();

        Window host(arguments);
        QVERIFY(opensEditor(host));
        host.click(kRestoreButton);
        QVERIFY(host.isTitled("^Tanks map\\* - "));
        host.click(kTilesTab);
        host.click(kTilesetList);
        xdotool({"sleep", "0.5", "key", "End", "Return"});
        host.click(kFirstTile);
        host.click(kMiddleOfMap);
        host.send({"key", "F5"});
        QVERIFY(host.shows("Match"));
        host.send({"key", "Escape"});
        QVERIFY(eventually([&] { return !host.shows("Match", 1); }) && host.isTitled("^Tanks map\\* - "));
        host.send({"key", "ctrl+s"});
        QVERIFY(answers(host, "^Save$", "Our field"));
        QVERIFY(host.isTitled("^Our field - ") && eventually([] { return recoveryFiles().isEmpty(); }));

        const QString saved = qEnvironmentVariable("XDG_DATA_HOME") + "/fracas/levels/tanks/Our field.tmx";
        const PackedLevel level = packLevel(findGame(allGames(), "tanks")->info(), saved).value();
        QCOMPARE(std::ranges::count(unpackTileMap(level.pack).value().sheets, false, &TileSheet::builtIn), 1);

        host.send({"key", "F7"});
        QVERIFY(host.shows("Lobby"));
        Window guest({"--join", "127.0.0.1", "--name", "Bo", "--size", "640x360"},
                     {"XDG_DATA_HOME=" + folder.path("data"), "XDG_CACHE_HOME=" + folder.path("cache")});
        QVERIFY(guest.shows("Lobby"));
        host.send({"key", "Return"});
        QVERIFY(host.shows("Match") && guest.shows("Match"));
        QCOMPARE(room()["level"], "Our field");
        QCOMPARE(QDir(folder.path("cache/fracas/packs")).entryList(QDir::Files).size(), 1);
    }
};

QTEST_GUILESS_MAIN(MapMakingTest)
#include "map_making_test.moc"
