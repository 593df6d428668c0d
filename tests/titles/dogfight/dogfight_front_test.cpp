// The campaign's screens, worked as a player works them, and the progress that they keep.
#include "game/engine/content/files.h"
#include "game/engine/content/levels.h"
#include "game/engine/content/user_levels.h"
#include "game/engine/scene/scene.h"
#include "game/titles/dogfight/rules/dogfight.h"
#include "game/titles/dogfight/ui/campaigns.h"
#include "game/titles/dogfight/ui/dogfight_front.h"
#include "tests/titles/view/rehearsal.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <csignal>
#include <set>
#include <sys/resource.h>

using namespace fracas;
using namespace fracas::dogfight;

namespace {

class Visitor final : public FrontHost {
public:
    Result<std::uint16_t> host(const Bout& asked) override
    {
        bout = asked;
        return 1;
    }
    void join(const QString&, std::uint16_t, const QString&) override {}
    void cancel() override { bout.reset(); }
    void showControls() override { shown = "controls"; }
    void showSettings() override {}
    void returnToLauncher() override { shown = "launcher"; }
    QString playerName() const override { return {}; }
    QVariant setting(const QString& key) const override { return stored[key]; }
    void setSetting(const QString& key, const QVariant& value) override { stored[key] = value; }

    void look()
    {
        for (int frame = 0; frame < 2; ++frame) {
            scene.clear();
            front->present({.width = 1280, .height = 720, .elapsedSeconds = 0.02F}, scene);
        }
    }

    void press(UiInput::Kind kind)
    {
        front->handle({kind});
        look();
    }

    std::optional<Box> find(const QString& text) const
    {
        for (const Drawable& drawable : scene.hud) {
            const auto* label = std::get_if<Label>(&drawable);
            if (label && QString::fromStdString(label->spans.at(0).text).contains(text))
                return label->box;
        }
        return std::nullopt;
    }

    bool click(const QString& text)
    {
        const std::optional<Box> box = find(text);
        if (box)
            front->handle({UiInput::Kind::Click, box->centre()});
        look();
        return box.has_value();
    }

    // Plays the match that was asked for, in which everybody of the losing side is gone at once.
    void fly(bool win)
    {
        Rehearsal match({.game = "dogfight", .level = bout->level, .seats = 1});
        match.view = dogfightFront().wrapView(std::move(match.view), *this);
        match.advance();
        const_cast<Battle&>(battleOf(match.world())).ending =
            win ? Ending::EnemiesDestroyed : Ending::FightersLost;
        match.present();
        const Outcome outcome{match.world().standings(), 0, match.looks, match.world()};
        if (bout->audience == Bout::Audience::Lobby)
            tale = dogfightFront().tell(packLevel(Dogfight::info(), bout->level)->pack, settings,
                                        &outcome.standings);
        else
            front->matchOver(&outcome, {});
        look();
    }

    std::unique_ptr<Front> front = dogfightFront().create(*this);
    Scene scene;
    std::optional<Bout> bout;
    QString shown;
    QVariantMap stored;
    MatchSettings settings{1, defaultSettings(Dogfight::info()).values};
    std::optional<Tale> tale;
};

MissionFile missionNumber(std::size_t index)
{
    return readCatalogue().campaigns.at(0).chapters.at(index).file;
}

void saveOwn(const QString& name, const QByteArray& head, const QByteArray& shipClass = "T-Fighter (Hawk)")
{
    const QByteArray race = "\nCreateNewWing=W\nCreateNewShip\nship_class=" + shipClass;
    QDir().mkpath(userLevelFolder(Dogfight::info()));
    QVERIFY(writeFile(userLevelFolder(Dogfight::info()) + '/' + name,
                      head + "\nCreateNewRace=Terran" + race +
                          "\nBuildShipNow\nBuildWingNow\nCreateNewRace=Barra" + race +
                          "\nship_position_z=500\nBuildShipNow\nBuildWingNow\n"));
}

} // namespace

class DogfightFrontTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;

private slots:
    void init() { qputenv("XDG_DATA_HOME", m_home.filePath(QTest::currentTestFunction()).toUtf8()); }

    void anyKeyOpensTheMenuAndExitLeadsThroughTheCredits()
    {
        Visitor player;
        player.look();
        QCOMPARE(player.scene.sound.music, "dogfight-menu");
        QVERIFY(!player.find("Start"));
        player.press(UiInput::Kind::Other);
        QVERIFY(player.click("Controls") && player.shown == "controls");
        QVERIFY(player.click("Story") && player.find("2168") && player.click("Back"));
        QVERIFY(player.click("Gallery") && player.click("Hive") && player.find("Top speed") &&
                player.click("Back"));
        QVERIFY(player.click("Exit") && player.shown != "launcher");
        QCOMPARE(player.scene.sound.music, "dogfight-credits");
        player.press(UiInput::Kind::Click);
        QCOMPARE(player.shown, "launcher");
    }

    void missionsFollowEachOtherToAnEnding()
    {
        Visitor player;
        player.press(UiInput::Kind::Accept);
        QVERIFY(player.click("Start") && player.click("Difficulty: Normal") && player.click("Launch"));
        QCOMPARE(player.bout->settings.at(0), "difficulty=hard");
        player.fly(false);
        player.press(UiInput::Kind::Accept); // Space, still being pressed
        QVERIFY(player.find("Mission failed") && player.click("Try again"));
        std::set<QString> flown;
        for (int mission = 1; mission <= 8; ++mission) {
            QVERIFY(player.find(QString("MISSION %1 OF 8").arg(mission)) && player.click("Launch"));
            flown.insert(player.bout->level);
            player.fly(true);
            QCOMPARE(player.click("Next mission"), mission < 8);
        }
        QCOMPARE(flown.size(), 8U);
        QVERIFY(player.find("The end") && player.click("Credits") && player.find("Thank you"));
    }

    void aWinIsKeptForTheNextVisitAndOpensOneMission()
    {
        QVERIFY(Progress::recordWin(missionNumber(0)));
        Visitor player;
        player.press(UiInput::Kind::Accept);
        QVERIFY(player.find("Start mission 2") && player.click("Missions") &&
                player.click("Campaign: Redemption"));
        QVERIFY(player.find("1. Picket (won)") && player.find("2. ") && !player.find("3. "));
    }

    void coOpGoesOnAfterAWinAndSavesIt()
    {
        Visitor player;
        player.press(UiInput::Kind::Accept);
        for (const char* choice :
             {"Host on the LAN", "Campaign in co-op", "Campaign: Redemption", "1. Picket", "Open the lobby"})
            QVERIFY2(player.click(choice), choice);
        QCOMPARE(player.bout->audience, Bout::Audience::Lobby);
        player.fly(true);
        QVERIFY(player.tale->verdict == "Mission complete" && !player.tale->text.isEmpty());
        QCOMPARE(player.tale->nextLevel, "ore-run");
        player.bout->level = player.tale->nextLevel;
        QVERIFY(Progress::load()->hasWon(missionNumber(0)));
        player.fly(false);
        QVERIFY(player.tale->nextLevel.isEmpty() && !Progress::load()->hasWon(missionNumber(1)));
        QVERIFY(applySetting(Dogfight::info(), player.settings, "mode=skirmish"));
        player.fly(false);
        QVERIFY(!player.tale);
    }

    void thePlayersOwnMissionsAndCampaignsAreOffered()
    {
        saveOwn("a.txt", "title=Later\ncampaign=Mine\ncampaign_order=2");
        saveOwn("b.txt", "title=Sooner\ncampaign=Mine\ncampaign_order=1");
        saveOwn("Faulty.txt", "", "No such class");
        Visitor player;
        player.press(UiInput::Kind::Accept);
        QVERIFY(player.click("Missions") && player.click("Faulty") && player.find("cannot be loaded") &&
                player.find(".txt:5:"));
        QVERIFY(player.click("Back") && player.click("Missions") && player.click("Your campaign: Mine"));
        QVERIFY(player.click("1. Sooner") && player.click("Launch"));
        player.fly(true);
        QVERIFY(player.click("Next mission") && player.find("Later"));
    }

    void aSaveThatIsCutShortLosesNothing()
    {
        QVERIFY(Progress::recordWin(missionNumber(0)));
        const MissionFile second = missionNumber(1);
        rlimit former{};
        getrlimit(RLIMIT_FSIZE, &former);
        const rlimit tiny{20, former.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const bool saved = Progress::recordWin(second).has_value();
        setrlimit(RLIMIT_FSIZE, &former);
        QVERIFY(!saved && Progress::load()->hasWon(missionNumber(0)) && !Progress::load()->hasWon(second));
    }

    void aDamagedFileIsKeptAsideAndANewerOneIsLeftAlone()
    {
        QVERIFY(Progress::recordWin(missionNumber(0)));
        QVERIFY(writeFile(Progress::path(), "{\"format\": 1, \"wo"));
        QVERIFY(!Progress::load());
        QVERIFY(Progress::recordWin(missionNumber(1)) && Progress::load()->hasWon(missionNumber(1)));
        QVERIFY(readFile(Progress::path() + ".damaged")->endsWith("wo"));

        const QByteArray newer = "{\"format\": 2}";
        QVERIFY(writeFile(Progress::path(), newer));
        QVERIFY(!Progress::load() && !Progress::recordWin(missionNumber(0)));
        QCOMPARE(*readFile(Progress::path()), newer);
    }
};

QTEST_MAIN(DogfightFrontTest)
#include "dogfight_front_test.moc"
