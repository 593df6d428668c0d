// One player's place at a server: their session, and the server itself for as long as it is theirs to run.
// That is from the start for a host, from a takeover for an heir, and until the party has gone on without
// them.
#pragma once

#include "game/engine/net/session.h"
#include "server/embedded_server.h"

namespace fracas {

class Participant : public QObject {
    Q_OBJECT
public:
    // With a server, the session joins that one.
    Participant(GameTable games, SessionOptions options, std::unique_ptr<EmbeddedServer> server = {});
    // A host hands over, and a bot holds their seat.
    ~Participant() override;

    Session& session() { return m_session; }
    const Session& session() const { return m_session; }
    // Null unless the player is the host.
    EmbeddedServer* server() const { return m_hosting ? m_server.get() : nullptr; }

signals:
    // Just before the serverChanged of a takeover.
    void inherited(const fracas::Charter& charter);
    void serverChanged();

private:
    void takeOver(const HostRecord& record);
    void stepDown(const Address& successor);

    GameTable m_games;
    std::unique_ptr<EmbeddedServer> m_server; // it outlasts stepping down, since pages may still refer to it
    bool m_hosting;
    Session m_session;
};

} // namespace fracas
