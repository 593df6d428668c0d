#include "app/room/visit.h"

#include "app/room/level_picture.h"
#include "game/titles/rules_table.h"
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

} // namespace

int seatedPeople(const RoomInfo& room)
{
    return static_cast<int>(std::ranges::count_if(
        room.members, [](const Member& member) { return member.seat != kNoSeat && !isBot(member.kind); }));
}

Visit::Visit(SessionOptions options) : m_options(std::move(options)), m_session(allGames(), m_options)
{
    connect(&m_session, &Session::roomChanged, this, &Visit::followRoster);
    connect(&m_session, &Session::chatReceived, this, [this](const Member& from, const QString& text) {
        hear({.text = text,
              .speaker = QString::fromStdString(from.name),
              .badge = from.seat == kNoSeat ? -1 : from.badge});
    });
}

Result<std::unique_ptr<Visit>> Visit::host(const MatchPlan& plan, const ServerOptions& server,
                                           SessionOptions session)
{
    Result<std::unique_ptr<EmbeddedServer>> started = EmbeddedServer::create(server, plan);
    if (!started)
        return failure(started.error());
    session.address = {(*started)->localHost(), (*started)->port()};
    session.password = server.password;
    auto visit = std::make_unique<Visit>(std::move(session));
    visit->m_serverOptions = server;
    visit->m_server = std::move(*started);
    connect(visit->server(), &EmbeddedServer::logged, visit.get(),
            [log = &visit->m_log](const QString& line) { keep(*log, line, kMaxLogLines); });
    return visit;
}

void Visit::setPassword(const QString& password)
{
    m_serverOptions.password = password;
    m_server->setPassword(password);
}

LevelPicture Visit::levelPicture()
{
    if (!m_session.level())
        return {};
    const PackHash& hash = m_session.room().level.hash;
    if (std::exchange(m_pictured, hash) != hash)
        m_picture = pictureOf(*m_session.level(), *m_session.pack());
    return m_picture;
}

void Visit::followRoster()
{
    const RoomInfo& room = m_session.room();
    for (const ChatEntry& entry : RoomNews::between(m_formerRoom.value_or(room), room))
        hear(entry);
    m_formerRoom = room;
}

void Visit::hear(const ChatEntry& entry)
{
    keep(m_chat, entry, kMaxChatLines);
    emit heard(entry);
}

} // namespace fracas
