#include "tests/limits/mock_host.h"

#include "game/engine/content/pack_store.h"
#include "game/engine/net/framing.h"
#include "game/engine/net/qt_bytes.h"
#include "game/titles/rules_table.h"

#include <QTcpSocket>

namespace fracas::test {
namespace {

void send(QTcpSocket& socket, const ServerMessage& message)
{
    writeMessage(socket, encode(message));
}

} // namespace

Forgery Forgery::of(const char* game, const ContentPack& pack)
{
    return {findGame(allGames(), game), {"", "Forged", hashPack(pack), 2}, toByteArray(compressPack(pack))};
}

MockHost::MockHost(Forgery forgery) : m_forgery(std::move(forgery))
{
    m_server.listen(QHostAddress::LocalHost);
    QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
        QTcpSocket* socket = m_server.nextPendingConnection();
        send(*socket, Greeting{});
        send(*socket, Challenge{});
        QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] {
            while (const std::optional<Bytes> bytes = readMessage(*socket, kMaxClientMessageBytes).value())
                answer(*socket, decodeClientMessage(*bytes).value());
        });
    });
}

void MockHost::answer(QTcpSocket& socket, const ClientMessage& message)
{
    const GameInfo& game = m_forgery.game->info();
    if (std::holds_alternative<Login>(message)) {
        send(socket, Welcome{1});
        send(socket, RoomInfo{.game = game.id,
                              .rulesVersion = game.rulesVersion,
                              .level = m_forgery.level,
                              .settings = {2, defaultSettings(game).values},
                              .phase = m_forgery.state.empty() ? Phase::Lobby : Phase::Playing,
                              .match = 1,
                              .members = {{.id = 1, .name = "Ada", .seat = 0}}});
        socket.write(m_forgery.epilogue);
    } else if (const auto* want = std::get_if<WantPack>(&message)) {
        const QByteArray part = m_forgery.compressedPack.mid(want->offset, kPackPartBytes);
        send(socket,
             PackPart{want->hash, want->offset, static_cast<std::uint32_t>(m_forgery.compressedPack.size()),
                      Bytes(part.begin(), part.end())});
    } else if (std::holds_alternative<WantState>(message)) {
        send(socket, Snapshot{1, 0, 0, {0, 0}, m_forgery.state});
        m_sentState = true;
    }
}

} // namespace fracas::test
