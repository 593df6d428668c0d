// duels GAME SECONDS: the hit rate of the scripted shooter over real sockets, on a clean link and on a bad
// one.
#include "app/tool/bad_link.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/net/identity.h"
#include "game/engine/net/session.h"
#include "game/titles/rules_table.h"
#include "server/server.h"
#include "tests/support/duel.h"

#include <QCoreApplication>
#include <cstdio>
#include <list>

using namespace fracas;
using namespace fracas::test;

namespace {

constexpr int kDuelsOnEachLink = 24;

MatchPlan planDuel(const Rules& game)
{
    const ContentPack pack = duel::firingRange(game);
    const HostedLevel level{
        &game, {"", "Range", hashPack(pack), 2}, 2, game.load(pack).value(), compressPack(pack)};
    MatchPlan plan{&game, std::make_shared<HostedLevel>(level), defaultSettings(game.info())};
    plan.settings.seats = 2;
    for (const char* limit : {"score_limit=0", "time_limit=0"})
        applySetting(game.info(), plan.settings, limit);
    return plan;
}

class Duel {
public:
    Duel(const MatchPlan& plan, const LinkConditions& link, Seed seed)
        : m_server({.isPrivate = true, .minPlayers = 2}, plan), m_script(duel::shooter(*plan.game, true))
    {
        m_server.listen().or_else([](const Error& error) { qFatal("%s", error.text().c_str()); });
        const Address address{m_server.localAddress().toString(), m_server.port()};
        m_link.emplace(address, link, seed);
        m_shooter.emplace(allGames(), SessionOptions{.address = m_link->address(), .secret = randomDigest()});
        m_shooter->setInputSource(m_script.input);
        // The target comes second, and so gets the second seat.
        QObject::connect(&*m_shooter, &Session::levelReady, [this, address, seed, game = plan.game] {
            m_target.emplace(allGames(), SessionOptions{.address = address, .secret = randomDigest()});
            m_target->setInputSource(duel::target(*game, seed).input);
        });
    }

    const duel::Tally& tally() const { return m_tally; }

    void frame()
    {
        if (m_shooter->inMatch())
            m_script.onFrame(m_shooter->advance());
        // The target is shown the shooter's shots and hits only once they are confirmed.
        if (m_target && m_target->inMatch())
            m_tally.add(m_target->advance().events);
    }

private:
    Server m_server;
    duel::Script m_script;
    duel::Tally m_tally;
    std::optional<BadLink> m_link;
    std::optional<Session> m_shooter;
    std::optional<Session> m_target;
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const Rules* game = argc == 3 ? findGame(allGames(), argv[1]) : nullptr;
    if (!game)
        return 2;
    const MatchPlan plan = planDuel(*game);
    std::list<Duel> duels;
    for (Seed seed = 1; seed <= kDuelsOnEachLink; ++seed) {
        duels.emplace_back(plan, LinkConditions{}, seed);
        duels.emplace_back(plan, LinkConditions{150, 50, 5}, seed);
    }
    QTimer frames;
    frames.setTimerType(Qt::PreciseTimer);
    QObject::connect(&frames, &QTimer::timeout, [&] { std::ranges::for_each(duels, &Duel::frame); });
    frames.start(1000 / kTicksPerSecond);
    QTimer::singleShot(std::chrono::seconds(QByteArray(argv[2]).toInt()), &QCoreApplication::quit);
    QCoreApplication::exec();

    std::array<duel::Tally, 2> totals;
    for (int index = 0; const Duel& each : duels)
        totals[index++ % 2].add(each.tally());
    const auto& [clean, bad] = totals;
    std::printf(
        "  %-9s %.1f%% of %d shots on a clean link; %.1f%% of %d on the bad one, %d of them after the kill\n",
        argv[1], clean.percent(), clean.shots, bad.percent(), bad.shots, bad.shotsAtTheDead);
}
