// The player's stay at a server, with what has been said and logged there.
#pragma once

#include "app/room/room_news.h"
#include "app/shell/notice.h"
#include "server/panel/map_overview.h"
#include "server/participant.h"

namespace fracas {

constexpr int kMaxChatLines = 200;

class Visit : public Participant {
    Q_OBJECT
public:
    // On somebody else's server, unless one is given.
    explicit Visit(SessionOptions options, std::unique_ptr<EmbeddedServer> own = {});
    // On a new server. The address and the password of `session` are filled in.
    static Result<std::unique_ptr<Visit>> host(const Programme& programme, const ServerOptions& server,
                                               SessionOptions session);

    const SessionOptions& options() const { return m_options; }
    bool isPrivate() const { return m_serverOptions.isPrivate; }
    // Whether the first match needs nobody but that many people at the host's machine.
    bool startsWith(int people) const
    {
        return m_serverOptions.minPlayers > 0 && m_serverOptions.minPlayers <= people && !session().party();
    }

    // The one that the host asks of those who join. An heir may hold a lock to which they have none.
    const std::optional<QString>& password() const { return m_password; }
    void setPassword(const QString& password);

    // Made when it is first asked for. Empty while the level is on its way.
    LevelPicture levelPicture();

    const QList<ChatEntry>& chat() const { return m_chat; }
    const QStringList& log() const { return m_log; }

signals:
    void heard(const fracas::ChatEntry& entry);
    void noticed(const fracas::Notice& notice); // for a page that may be gone by then

private:
    void followServer();
    void inheritPassword(const Charter& charter);
    void followRoster();
    void followParty();
    void hear(const ChatEntry& entry);

    SessionOptions m_options;
    ServerOptions m_serverOptions;
    std::optional<QString> m_password;
    std::optional<RoomInfo> m_formerRoom;
    std::optional<PartyInfo> m_formerParty;
    LevelPicture m_picture;
    PackHash m_pictured{};
    QList<ChatEntry> m_chat;
    QStringList m_log;
};

} // namespace fracas
