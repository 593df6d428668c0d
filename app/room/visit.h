// The player's stay in one room: the session, the server if it is theirs, and what has been said and logged.
#pragma once

#include "app/room/room_news.h"
#include "game/engine/net/session.h"
#include "server/embedded_server.h"
#include "server/panel/map_overview.h"

namespace fracas {

constexpr int kMaxChatLines = 200;

int seatedPeople(const RoomInfo& room);

class Visit : public QObject {
    Q_OBJECT
public:
    // On somebody else's server.
    explicit Visit(SessionOptions options);
    // On a new server. The address and the password of `session` are filled in.
    static Result<std::unique_ptr<Visit>> host(const MatchPlan& plan, const ServerOptions& server,
                                               SessionOptions session);

    Session& session() { return m_session; }
    const SessionOptions& options() const { return m_options; }
    // Null unless the player is the host.
    EmbeddedServer* server() const { return m_server.get(); }
    bool isPrivate() const { return m_serverOptions.isPrivate; }
    // Whether the first match needs nobody but that many people at the host's machine.
    bool startsWith(int people) const
    {
        return m_serverOptions.minPlayers > 0 && m_serverOptions.minPlayers <= people;
    }

    // The one that the host asks of those who join.
    const QString& password() const { return m_serverOptions.password; }
    void setPassword(const QString& password);

    // Made when it is first asked for. Empty while the level is on its way.
    LevelPicture levelPicture();

    const QList<ChatEntry>& chat() const { return m_chat; }
    const QStringList& log() const { return m_log; }

signals:
    void heard(const fracas::ChatEntry& entry);

private:
    void followRoster();
    void hear(const ChatEntry& entry);

    SessionOptions m_options;
    ServerOptions m_serverOptions;
    std::unique_ptr<EmbeddedServer> m_server;
    Session m_session;
    std::optional<RoomInfo> m_formerRoom;
    LevelPicture m_picture;
    PackHash m_pictured{};
    QList<ChatEntry> m_chat;
    QStringList m_log;
};

} // namespace fracas
