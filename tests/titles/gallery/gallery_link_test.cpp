// Quickdraw through the real view and netcode, in virtual time: ping decides nothing, and a mouse costs
// little.
#include "game/engine/core/rules_of.h"
#include "game/engine/scene/scene.h"
#include "game/titles/gallery/view/gallery_view.h"
#include "tests/support/soak.h"
#include "tests/support/virtual_match.h"
#include "tests/titles/gallery/range.h"

#include <QTest>
#include <map>

using namespace fracas;
using namespace fracas::gallery;
using namespace fracas::test;

namespace {

constexpr LinkConditions kLoopback{0.1, 0};

// Clicks on each target as its screen shows it, some time after it came into view, and never keeps the mouse
// still.
struct Marksman {
    Marksman(VirtualMatch& match, const VirtualClient::Options& options, Seed seed)
        : client(match.join(options)), random(seed)
    {
        client.input = [this](const World&, Tick) {
            const InputBits input = view->read(controls);
            controls.actions.assign(controls.actions.size(), 0);
            return input;
        };
        client.onFrame = [this, &match](const Timeline& timeline) {
            scene.clear();
            view->present(timeline, {client.options.seat, looks, {}, &controls, 1280, 720, 1.0F / 60}, scene);
            if (!controls.down(GalleryAction::Fire))
                act(timeline.at(view->shownTick()), match.now());
            last = contestOf(timeline.at(timeline.confirmed));
        };
    }

    void act(const World& world, double now)
    {
        controls.pointer = {640 + 500 * static_cast<float>(std::sin(3 * now)),
                            300 + 200 * static_cast<float>(std::cos(5 * now))};
        const Contest& contest = contestOf(world);
        if (contest.players[client.options.seat].shells == 0)
            controls.actions[static_cast<int>(GalleryAction::Reload)] = 1;
        if (nextWildShot) {
            controls.actions[static_cast<int>(GalleryAction::Fire)] = now >= *nextWildShot ? 1 : 0;
            *nextWildShot += now >= *nextWildShot ? 1 : 0;
            return;
        }
        for (const Target& target : contest.targets) {
            const std::optional<Pose> pose = poseOf(boothOf(world), target, view->shownTick());
            if (!pose || !isExposed(boothOf(world), *pose) || target.hitAt)
                continue;
            const auto [due, isNew] =
                dueAt.try_emplace(target.serial, now + slowness + 0.25 + 0.25 * random.unit());
            if (now >= due->second) {
                due->second = HUGE_VAL;
                controls.pointer = {static_cast<float>(pose->place.x), static_cast<float>(pose->place.y)};
                controls.actions[static_cast<int>(GalleryAction::Fire)] = 1;
                return;
            }
        }
    }

    VirtualClient& client;
    Random random;
    double slowness = 0;                // seconds
    std::optional<double> nextWildShot; // with one, it fires once a second and at nothing in particular
    std::unique_ptr<GalleryView> view = makeGalleryView();
    std::vector<SeatLook> looks{kMaxPlayers};
    Controls controls{std::vector<float>(6)};
    Scene scene;
    std::map<int, double> dueAt;
    Contest last;
};

VirtualMatch versus(int seats, Seed seed)
{
    const Rules& game = *rulesOf<Gallery>();
    const ContentPack pack = packOfText("format = 1\nmagazine = 12\ntarget = hen\nsize = 60\n"
                                        "wave = hen\npath = dive\nspeed = 200\ncount = 200\nevery = 1");
    return {game, game.load(pack).value(), gallerySettings(seats, {"time_limit=0"}), seed};
}

// By how many standard deviations the guest's wins exceed the host's.
double guestsLead(LinkConditions link, double slowness, Seed seed)
{
    VirtualMatch match = versus(2, seed);
    Marksman host(match, {0, kLoopback}, 2 * seed);
    Marksman guest(match, {1, link}, 2 * seed + 1);
    guest.slowness = slowness;
    match.run(seedCount(600, 6000));
    const Tally& ours = host.last.players[0].tally;
    const Tally& theirs = host.last.players[1].tally;
    qInfo("of %d targets the host won %d and the guest %d; they hit with %d%% and %d%% of their shots",
          host.last.spawned, ours.won, theirs.won, ours.accuracyPercent(), theirs.accuracyPercent());
    if (ours.won + theirs.won < host.last.spawned * 0.95 || theirs.accuracyPercent() < 99)
        return HUGE_VAL;
    return (theirs.won - ours.won) / std::sqrt(theirs.won + ours.won);
}

} // namespace

class GalleryLinkTest : public QObject {
    Q_OBJECT

private slots:
    void equalPlayersEachWinHalfWhateverThePing_data()
    {
        QTest::addColumn<LinkConditions>("link");
        QTest::newRow("150 ms") << LinkConditions{150, 0};
        QTest::newRow("150 +/- 50 ms, 5% loss") << LinkConditions{150, 50, 5};
    }

    void equalPlayersEachWinHalfWhateverThePing()
    {
        QFETCH(LinkConditions, link);
        QVERIFY(std::abs(guestsLead(link, 0, 1)) < 3);
    }

    // So the test above would notice an edge of half the one-way delay.
    void aSlightlySlowerPlayerLoses() { QVERIFY(guestsLead({150, 0}, 0.037, 1) < -3); }

    void aMovingMouseStaysWithinTheTrafficBudget_data()
    {
        QTest::addColumn<int>("seats");
        for (const int seats : {2, 4, 8, 16})
            QTest::addRow("%d players", seats) << seats;
    }

    void aMovingMouseStaysWithinTheTrafficBudget()
    {
        QFETCH(int, seats);
        constexpr std::size_t seconds = 30;
        VirtualMatch match = versus(seats, 1);
        std::list<Marksman> players;
        for (Seat seat = 0; seat < seats; ++seat)
            players.emplace_back(match, VirtualClient::Options{seat, {1, 0.5}}, seat).nextWildShot =
                1.0 * seat / seats;
        match.run(3);
        VirtualClient& client = players.front().client;
        client.bytesDown = client.bytesUp = 0;
        match.run(seconds);
        const int shots = players.front().last.players[0].tally.shots;
        qInfo("down %zu B/s, up %zu B/s, with %d shots in %zu s", client.bytesDown / seconds,
              client.bytesUp / seconds, shots, seconds);
        QVERIFY(shots > 25);
        QVERIFY(client.bytesDown / seconds < 1200);
        QVERIFY(client.bytesUp / seconds <= 650);
    }
};

QTEST_GUILESS_MAIN(GalleryLinkTest)
#include "gallery_link_test.moc"
