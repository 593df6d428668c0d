#include "app/tool/pair_command.h"

#include "app/tool/output.h"
#include "game/engine/net/identity.h"
#include "game/engine/net/pairing_search.h"
#include "game/engine/net/session.h"
#include "server/command_line.h"
#include "server/embedded_server.h"

#include <QCoreApplication>

namespace fracas {
namespace {

QString textOf(SearcherId id)
{
    return QString::number(id, 16).rightJustified(16, '0');
}

class Searcher : public QObject {
public:
    Searcher(MatchPlan plan, QString name)
        : m_plan(std::move(plan)), m_name(std::move(name)),
          m_search(m_plan.game->info(),
                   {[this](const QString& password) { return host(password); },
                    [this](const Address& address, const QString& password) { join(address, password); },
                    [this] {
                        m_session.reset();
                        m_server.reset();
                    }})
    {
        m_clock.start();
        connect(&m_frames, &QTimer::timeout, this, [this] {
            if (m_session->inMatch())
                m_ticks = m_session->advance().confirmed;
        });
    }

    void report(bool json) const
    {
        if (!m_search.trouble().isEmpty())
            reportFailure({m_search.trouble().toStdString()});
        const QString id = textOf(m_search.pairing().id());
        const std::optional<SearcherId> opponent = m_search.pairing().opponent();
        if (!opponent)
            return printResult(json, QJsonObject{{"id", id}, {"opponent", QJsonValue()}},
                               {id + " found nobody."});
        printResult(json,
                    QJsonObject{{"id", id},
                                {"opponent", textOf(*opponent)},
                                {"hosted", m_server != nullptr},
                                {"paired_ms", m_pairedMs},
                                {"ticks", m_ticks}},
                    {QString("%1 %2 %3 after %4 ms, and played %5 ticks.")
                         .arg(id, m_server ? "hosted" : "joined", textOf(*opponent))
                         .arg(m_pairedMs)
                         .arg(m_ticks)});
    }

private:
    Result<quint16> host(const QString& password)
    {
        return EmbeddedServer::create(
                   {.name = m_name + "'s game", .password = password, .minPlayers = 2, .handsOver = false},
                   m_plan)
            .map([&](std::unique_ptr<EmbeddedServer> server) {
                m_server = std::move(server);
                join(m_server->localAddress(), password);
                return m_server->port();
            });
    }

    void join(const Address& address, const QString& password)
    {
        m_session = std::make_unique<Session>(
            GameTable(&m_plan.game, 1),
            SessionOptions{
                .address = address, .name = m_name, .password = password, .secret = randomDigest()});
        Session* session = m_session.get();
        connect(session, &Session::matchStarted, this, &Searcher::begin);
        connect(session, &Session::roomChanged, this, [session] {
            if (session->room().phase == Phase::Results)
                QCoreApplication::quit();
        });
        // Later, because a session cannot be destroyed within its own signal.
        connect(session, &Session::ended, this, [this, session] {
            QTimer::singleShot(0, session, [this] {
                m_search.pairing().opponent() ? QCoreApplication::quit() : m_search.broke();
            });
        });
    }

    void begin()
    {
        if (!m_search.pairing().opponent())
            m_pairedMs = m_clock.elapsed();
        m_search.joined();
        m_frames.start(1000 / kTicksPerSecond);
        // Both seats are taken, so from now on anybody may watch, or ask for the status.
        if (m_server)
            m_server->setPassword({});
        m_session->setInputSource([this](const World& world, Tick) {
            if (!m_pilot)
                m_pilot = world.makePilot();
            return m_pilot->think(world, m_session->seat());
        });
    }

    MatchPlan m_plan;
    QString m_name;
    std::unique_ptr<EmbeddedServer> m_server;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<Pilot> m_pilot;
    PairingSearch m_search;
    QTimer m_frames;
    QElapsedTimer m_clock;
    qint64 m_pairedMs = 0;
    Tick m_ticks = 0;
};

} // namespace

int pairCommand(const Rules& game, const QString& name, double seconds, bool json)
{
    if (const Result<QHostAddress> address = listeningAddress(); !address)
        return reportFailure(address.error());
    Result<MatchPlan> plan = planMatch(game, {.seats = 2}, 2);
    if (!plan)
        return reportFailure(plan.error());
    Searcher searcher(std::move(*plan), name);
    QTimer::singleShot(static_cast<int>(seconds * 1000), Qt::PreciseTimer, &QCoreApplication::quit);
    QCoreApplication::exec();
    searcher.report(json);
    return 0;
}

} // namespace fracas
