// Ping does not decide a fight: in the top-down games, a shot at an opponent as drawn hits as often on a bad
// link as on a perfect one.
#include "tests/conformance/every_game.h"
#include "tests/support/duel.h"
#include "tests/support/virtual_match.h"

using namespace fracas;
using namespace fracas::test;

namespace {

duel::Tally fight(const Rules& game, const LinkConditions& link, bool claimsDelay)
{
    duel::Tally tally;
    for (Seed seed = 1; seed <= 6; ++seed) {
        VirtualMatch match(game, game.load(duel::firingRange(game)).value(), endlessPlan(game, 2).settings,
                           seed);
        VirtualClient& shooter = match.join({duel::kShooter, link});
        const duel::Script script = duel::shooter(game, claimsDelay);
        shooter.input = script.input;
        shooter.onFrame = script.onFrame;
        match.join({duel::kTarget}).input = duel::target(game, seed).input;
        match.run(claimsDelay ? 900 : 100);
        for (const Events& events : match.events())
            tally.add(events);
    }
    return tally;
}

} // namespace

class AimTest : public QObject {
    Q_OBJECT

private slots:
    void shotsHitAsOftenOnABadLink_data()
    {
        QTest::addColumn<QString>("id");
        QTest::newRow("shells") << "tanks";
        QTest::newRow("bullets") << "infantry";
    }

    void shotsHitAsOftenOnABadLink()
    {
        QFETCH(QString, id);
        const Rules& game = *findGame(allGames(), id.toStdString());
        constexpr LinkConditions bad{150, 50, 5};
        const duel::Tally perfect = fight(game, {}, true);
        const duel::Tally rewound = fight(game, bad, true);
        const duel::Tally plain = fight(game, bad, false);
        qInfo("hits: %.1f%% of %d at 0 ms; at 150 ms %.1f%% of %d, and %.1f%% without the rewind",
              perfect.percent(), perfect.shots, rewound.percent(), rewound.shots, plain.percent());
        QVERIFY(perfect.shots > 1000 && perfect.percent() > 30);
        QVERIFY(std::abs(rewound.percent() - perfect.percent()) <= 3);
        QVERIFY(plain.percent() < perfect.percent() - 10); // or else this duel could not tell
    }
};

QTEST_GUILESS_MAIN(AimTest)
#include "aim_test.moc"
