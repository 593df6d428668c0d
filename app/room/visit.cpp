#include "app/room/visit.h"

#include "app/room/level_picture.h"
#include "game/engine/net/identity.h"
#include "game/titles/rules_table.h"
#include "game/titles/view_table.h"
#include "server/panel/server_panel.h"

namespace fracas {
namespace {

template <class Line>
void keep(QList<Line>& lines, const Line& line, int most)
{
    lines.push_back(line);
    if (lines.size() > most)
        lines.pop_front();
}

SessionOptions asHeir(SessionOptions options)
{
    options.canHost = true;
    return options;
}

} // namespace

Visit::Visit(SessionOptions options, std::unique_ptr<EmbeddedServer> own)
    : Participant(allGames(), asHeir(options), std::move(own)), m_options(std::move(options)),
      m_password(m_options.password)
{
    followServer();
    connect(this, &Participant::inherited, this, &Visit::inheritPassword);
    connect(this, &Participant::serverChanged, this, [this] {
        followServer();
        hear({server() ? tr("You are the host now") : tr("The game has gone on with another host"),
              "ui-join"});
    });
    connect(&session(), &Session::seekingChanged, this, [this] {
        hear(session().isSeekingHost() ? ChatEntry{tr("The host is not answering…"), "ui-leave"}
                                       : ChatEntry{tr("Connected again"), "ui-join"});
    });
    connect(&session(), &Session::partyChanged, this, &Visit::followParty);
    connect(&session(), &Session::roomChanged, this, &Visit::followRoster);
    connect(&session(), &Session::chatReceived, this, [this](const Member& from, const QString& text) {
        hear({.text = text,
              .speaker = QString::fromStdString(from.name),
              .badge = from.seat == kNoSeat ? -1 : from.badge});
    });
}

Result<std::unique_ptr<Visit>> Visit::host(const Programme& programme, const ServerOptions& server,
                                           SessionOptions session)
{
    Result<std::unique_ptr<EmbeddedServer>> started = EmbeddedServer::create(server, programme);
    if (!started)
        return failure(started.error());
    session.address = (*started)->localAddress();
    session.password = server.password;
    auto visit = std::make_unique<Visit>(std::move(session), std::move(*started));
    visit->m_serverOptions = server;
    return visit;
}

void Visit::followServer()
{
    if (server())
        connect(server(), &EmbeddedServer::logged, this,
                [this](const QString& line) { keep(m_log, line, kMaxLogLines); });
}

// The former host may have changed it since this player joined.
void Visit::inheritPassword(const Charter& charter)
{
    if (!charter.passwordLock)
        m_password = QString();
    else if (m_password && passwordLock(*m_password, charter.server) != charter.passwordLock)
        m_password.reset();
}

void Visit::setPassword(const QString& password)
{
    m_password = password;
    server()->setPassword(password);
}

LevelPicture Visit::levelPicture()
{
    if (!session().level())
        return {};
    const PackHash& hash = session().room().level.hash;
    if (std::exchange(m_pictured, hash) != hash)
        m_picture = pictureOf(*session().level(), *session().pack(), findView(session().game().info().id));
    return m_picture;
}

void Visit::followRoster()
{
    const RoomInfo& room = session().room();
    for (const ChatEntry& entry :
         RoomNews::between(m_formerRoom.value_or(room), room, session().party() != nullptr))
        hear(entry);
    m_formerRoom = room;
}

void Visit::followParty()
{
    const PartyInfo& party = *session().party();
    for (const ChatEntry& entry : RoomNews::between(m_formerParty.value_or(party), party))
        hear(entry);
    m_formerParty = party;
}

void Visit::hear(const ChatEntry& entry)
{
    keep(m_chat, entry, kMaxChatLines);
    emit heard(entry);
}

} // namespace fracas
