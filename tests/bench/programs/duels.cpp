// The hit rate of the scripted shooter over real sockets, on a clean link and on a bad one.
#include "app/tool/bad_link.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/net/identity.h"
#include "game/engine/net/session.h"
#include "game/titles/rules_table.h"
#include "server/server.h"
#include "tests/bench/programs/parts.h"
#include "tests/support/duel.h"

#include <list>

namespace fracas::bench {
namespace {

namespace duel = test::duel;

constexpr int kDuelsOnEachLink = 48;
constexpr double kSeconds = 150;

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

void measureGame(Report& report, const QString& id)
{
    const MatchPlan plan = planDuel(*findGame(allGames(), id.toStdString()));
    std::list<Duel> duels;
    for (Seed seed = 1; seed <= kDuelsOnEachLink; ++seed) {
        duels.emplace_back(plan, LinkConditions{}, seed);
        duels.emplace_back(plan, LinkConditions{150, 50, 5}, seed);
    }
    QTimer frames;
    frames.setTimerType(Qt::PreciseTimer);
    frames.callOnTimeout([&] { std::ranges::for_each(duels, &Duel::frame); });
    frames.start(1000 / kTicksPerSecond);
    waitSeconds(kSeconds);

    std::array<duel::Tally, 2> totals;
    for (int index = 0; const Duel& each : duels)
        totals[index++ % 2].add(each.tally());
    const auto& [clean, bad] = totals;
    report.add({QString("%1: hits lost, from %2% of %3 shots")
                    .arg(id)
                    .arg(clean.percent(), 0, 'f', 1)
                    .arg(clean.shots),
                clean.percent() - bad.percent(), "points", 3});
    const auto wasted = [](const duel::Tally& tally) { return 100.0 * tally.shotsAtTheDead / tally.shots; };
    report.add({id + ": more shots fired before a kill is known", wasted(bad) - wasted(clean), "points"});
}

} // namespace

void measureDuels(Report& report, Inputs&)
{
    report.heading(
        "A scripted shooter and a strafing target, on a clean link and at 150 +/- 50 ms with 5% loss");
    for (const Game& game : games()) {
        if (game.id == "tanks" || game.id == "infantry")
            measureGame(report, game.id);
    }
}

} // namespace fracas::bench
