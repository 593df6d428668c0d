// From the launcher to a friend flying a new ship, in the real windows.
#include "game/engine/content/models.h"
#include "game/engine/content/pack_store.h"
#include "tests/scenarios/launcher.h"
#include "tests/support/tool.h"

#include <QDir>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace fracas;
using namespace fracas::test;

namespace {

// In an editor of 1440x860.
constexpr QPoint kShipCard(430, 540);

} // namespace

class ShipMakingTest : public QObject {
    Q_OBJECT

    WindowManager m_windowManager;

private slots:
    void aNewShipIsFlownByAGuestWithNoFiles()
    {
        QVERIFY(m_windowManager.waitUntilReady());
        Window host({"--name", "Ada", "--size", "1280x720"});
        QVERIFY(opensEditor(host));
        host.click(kShipCard);
        QVERIFY(host.isTitled("^Ship - "));
        host.send({"key", "l"}); // a pair of lasers
        QVERIFY(host.isTitled("^Ship\\* - "));
        host.send({"key", "ctrl+s"});
        QVERIFY(host.isTitled("^Save$"));
        host.send({"type", "Wasp\r"});
        QVERIFY(host.isTitled("^Wasp - "));
        host.send({"key", "F7"});
        QVERIFY(host.shows("Lobby"));

        const QTemporaryDir folder;
        Window guest({"--join", "127.0.0.1", "--name", "Bo", "--size", "640x360"},
                     {"XDG_DATA_HOME=" + folder.filePath("data"), "XDG_CACHE_HOME=" + folder.path()});
        QVERIFY(guest.shows("Lobby"));
        host.send({"key", "Return"});
        QVERIFY(host.shows("Match") && guest.shows("Match"));
        QCOMPARE(room()["level"], "Wasp");

        const QString saved = qEnvironmentVariable("XDG_DATA_HOME") + "/fracas/levels/dogfight/";
        const QJsonValue ship = tool({"check", saved + "ships/Wasp.txt"})["content"];
        QCOMPARE(ship["num_laser_ports"], 3);
        qputenv("XDG_CACHE_HOME", folder.path().toUtf8());
        const QStringList packs = QDir(folder.filePath("fracas/packs")).entryList(QDir::Files);
        QCOMPARE(packs.size(), 1);
        PackHash hash{};
        std::ranges::copy(QByteArray::fromHex(packs[0].left(2 * hash.size()).toLatin1()), hash.begin());
        const ContentPack pack = findCachedPack(hash).value();
        QCOMPARE(findModel(pack, "dogfight", "models/Wasp").value().triangles(),
                 loadModel(saved + "models/Wasp.glb")->triangles());
    }
};

QTEST_GUILESS_MAIN(ShipMakingTest)
#include "ship_making_test.moc"
