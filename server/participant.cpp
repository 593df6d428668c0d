#include "server/participant.h"

namespace fracas {
namespace {

SessionOptions joining(const EmbeddedServer* server, SessionOptions options)
{
    if (server) {
        options.address = server->localAddress();
        options.hosts = true;
    }
    return options;
}

} // namespace

Participant::Participant(GameTable games, SessionOptions options, std::unique_ptr<EmbeddedServer> server)
    : m_games(games), m_server(std::move(server)), m_hosting(m_server != nullptr),
      m_session(games, joining(m_server.get(), std::move(options)))
{
    connect(&m_session, &Session::takeoverDue, this, &Participant::takeOver);
    connect(&m_session, &Session::outranked, this, &Participant::stepDown);
}

Participant::~Participant()
{
    m_server.reset();
}

void Participant::takeOver(const HostRecord& record)
{
    Result<std::unique_ptr<EmbeddedServer>> server =
        inherit(m_games, record, m_session.pack()).and_then([](const Inheritance& inheritance) {
            return EmbeddedServer::create({}, inheritance);
        });
    if (!server)
        return m_session.failToHost(QString::fromStdString(server.error().text()));
    m_server = std::move(*server);
    m_hosting = true;
    m_session.moveToOwnServer(m_server->localAddress());
    emit inherited(record.charter);
    emit serverChanged();
}

void Participant::stepDown(const Address& successor)
{
    if (!std::exchange(m_hosting, false))
        return;
    m_server->sendEverybodyTo(successor);
    emit serverChanged();
}

} // namespace fracas
