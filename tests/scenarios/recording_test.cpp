// The real programs record their matches, however those end, and fracas-tool verifies the replays.
#include "tests/support/process.h"
#include "tests/support/tool.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>
#include <csignal>

using namespace fracas::test;

namespace {

bool plays(const QJsonValue& match, const QString& name)
{
    return std::ranges::any_of(match["players"].toArray(),
                               [&](const QJsonValue& each) { return each["name"] == name; });
}

// A user's data folder.
struct Home {
    QStringList environment() const { return {"XDG_DATA_HOME=" + folder.path()}; }
    QStringList replays() const
    {
        QStringList paths;
        for (const QFileInfo& file : QDir(folder.filePath("fracas/replays")).entryInfoList(QDir::Files))
            paths << file.filePath();
        return paths;
    }
    // As far as it has been written.
    int recordedTicks() const
    {
        return replays().isEmpty() ? 0 : tool({"verify", replays()[0]})["ticks"].toInt();
    }

    QTemporaryDir folder;
};

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void verifyReportsWhatSimulateDid()
    {
        const Home home;
        const QString path = home.folder.filePath("a match.replay");
        const QJsonValue simulated =
            tool({"simulate", "infantry", "--seed", "3", "--set", "score_limit=4", "--record", path});
        const QJsonValue verified = tool({"verify", path});
        QCOMPARE(simulated["finished"], true);
        for (const char* key : {"ticks", "finished", "hash", "players"})
            QCOMPARE(verified[key], simulated[key]);
        QCOMPARE(verified["rerun"], true);
        QCOMPARE(verified["cut_short"], false);

        QVERIFY(QFile::resize(path, 20));
        Process refused(program("fracas-tool", {"verify", path}));
        QCOMPARE(refused.wait(), 1);
        QVERIFY(refused.errors().contains("a match.replay: the replay is cut short"));
    }

    void aServerThatIsAskedRecordsAndItsReplayOutlivesAKill()
    {
        const Home home;
        Process server(program("fracas-server", {"--record", "on", "--bots", "3"}), home.environment());
        QVERIFY(eventually([] { return room().isObject(); }));
        const Process guest(program("fracas-tool", {"swarm", "localhost", "--seconds", "60"}));
        QVERIFY(eventually([&] { return home.recordedTicks() > 0; }, 60000));
        server.signal(SIGKILL);
        server.wait();
        const QJsonValue verified = tool({"verify", home.replays()[0]});
        QCOMPARE(verified["rerun"], true);
        QCOMPARE(verified["cut_short"], true);
        QCOMPARE(verified["players"].toArray().size(), 4);
    }

    void aPlayersReplayGoesOnThroughAChangeOfHost()
    {
        const Home hosts;
        const Home guests;
        Process server(program("fracas-server", {"--bots", "3"}), hosts.environment());
        QVERIFY(eventually([] { return room().isObject(); }));
        Process guest(
            program("fracas", {"--join", "localhost", "--name", "Gwen", "--autopilot", "--size", "640x360"}),
            guests.environment());
        QVERIFY(eventually([&] { return guests.recordedTicks() > 0; }, 60000));
        const int lastHosted = room()["tick"].toInt();
        server.signal(SIGKILL);
        QVERIFY(eventually([&] { return guests.recordedTicks() > lastHosted + 240; }, 60000));
        guest.signal(SIGTERM);
        QCOMPARE(guest.wait(), 0);

        QVERIFY(hosts.replays().isEmpty());
        QCOMPARE(guests.replays().size(), 1);
        const QJsonValue verified = tool({"verify", guests.replays()[0]});
        QCOMPARE(verified["rerun"], true);
        QCOMPARE(verified["cut_short"], false);
        QVERIFY(plays(verified, "Gwen"));
    }
};

QTEST_GUILESS_MAIN(RecordingTest)
#include "recording_test.moc"
