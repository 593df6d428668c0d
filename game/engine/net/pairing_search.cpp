#include "game/engine/net/pairing_search.h"

#include "game/engine/core/field_codec.h"
#include "game/engine/net/local_link.h"
#include "game/engine/net/qt_bytes.h"
#include "game/engine/netcode/messages.h"

#include <QNetworkDatagram>
#include <QRandomGenerator>

namespace fracas {
namespace {

using namespace std::chrono_literals;

struct Topic {
    std::string game;
    int rulesVersion = 0;
    int protocol = kProtocolVersion;

    static void fields(auto& self, auto& visit)
    {
        visit("game", self.game, textOf(kMaxNameLength));
        visit("rulesVersion", self.rulesVersion);
        visit("protocol", self.protocol);
    }
};

QString passwordOf(std::uint64_t nonce)
{
    return QString::number(nonce, 16);
}

} // namespace

PairingSearch::PairingSearch(const GameInfo& game, Rendezvous rendezvous)
    : m_rendezvous(std::move(rendezvous)),
      m_pairing(
          QRandomGenerator::system()->generate64(), hashFields(Topic{game.id, game.rulesVersion}),
          QRandomGenerator::system()->generate64(),
          {.send = [this](std::optional<Endpoint> to, ByteView bytes) { send(to, bytes); },
           .host = [this](std::uint64_t nonce) { return host(nonce); },
           .join =
               [this](Endpoint room, std::uint64_t nonce) {
                   m_rendezvous.join({QHostAddress(room.host).toString(), room.port}, passwordOf(nonce));
               },
           .abandon = m_rendezvous.close})
{
    // Everything is sent from a port of its own, at which the answers then find this one searcher.
    m_own.bind(QHostAddress::AnyIPv4, 0);
    bindShared(m_group);
    for (QUdpSocket* socket : {&m_own, &m_group})
        connect(socket, &QUdpSocket::readyRead, this, [this, socket] { read(*socket); });
    connect(&m_refresh, &QTimer::timeout, this, &PairingSearch::refreshInterfaces);
    m_refresh.start(2s);
    refreshInterfaces();

    m_due.setSingleShot(true);
    connect(&m_due, &QTimer::timeout, this, &PairingSearch::advance);
    m_clock.start();
    advance();
}

void PairingSearch::refreshInterfaces()
{
    m_interfaces = usableInterfaces();
    joinGroup(m_group, m_interfaces);
}

void PairingSearch::read(QUdpSocket& socket)
{
    readDatagrams(socket, [this](const QNetworkDatagram& datagram) {
        const QHostAddress sender = datagram.senderAddress();
        if (onLocalLink(m_interfaces, sender))
            m_pairing.receive(m_clock.elapsed(),
                              {sender.toIPv4Address(), static_cast<quint16>(datagram.senderPort())},
                              viewOf(datagram.data()));
    });
    advance();
}

void PairingSearch::advance()
{
    m_pairing.advance(m_clock.elapsed());
    if (const std::optional<std::int64_t> due = m_pairing.dueAt())
        m_due.start(std::chrono::milliseconds(std::max<std::int64_t>(0, *due - m_clock.elapsed())));
}

void PairingSearch::send(std::optional<Endpoint> to, ByteView bytes)
{
    if (to)
        m_own.writeDatagram(toByteArray(bytes), QHostAddress(to->host), to->port);
    else
        sendEverywhere(m_own, m_interfaces, toByteArray(bytes));
}

std::optional<quint16> PairingSearch::host(std::uint64_t nonce)
{
    const Result<quint16> port = m_rendezvous.host(passwordOf(nonce));
    m_trouble = port ? QString() : QString::fromStdString(port.error().text());
    return port ? std::optional(*port) : std::nullopt;
}

void PairingSearch::broke()
{
    m_pairing.broke(m_clock.elapsed());
    advance();
}

} // namespace fracas
