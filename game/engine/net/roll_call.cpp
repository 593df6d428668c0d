#include "game/engine/net/roll_call.h"

#include "game/engine/core/field_codec.h"
#include "game/engine/net/address.h"
#include "game/engine/net/qt_bytes.h"

#include <QMessageAuthenticationCode>
#include <QNetworkDatagram>

namespace fracas {
namespace {

constexpr qsizetype kSignatureBytes = 16;
constexpr qint64 kMaxCallBytes = 64;
constexpr int kMaxCallsAtOnce = 512;

} // namespace

RollCall::RollCall(QObject* parent) : QObject(parent)
{
    connect(&m_socket, &QUdpSocket::readyRead, this, &RollCall::read);
}

quint16 RollCall::open()
{
    if (m_socket.state() != QAbstractSocket::BoundState)
        listeningAddress().map([this](const QHostAddress& address) { m_socket.bind(address, 0); });
    return m_socket.localPort();
}

void RollCall::setKey(const Digest& key)
{
    m_key = toByteArray(key);
}

void RollCall::send(const Call& call, const QHostAddress& address, quint16 port)
{
    const QByteArray body = toByteArray(saveFields(call));
    if (m_socket.state() == QAbstractSocket::BoundState && port != 0)
        m_socket.writeDatagram(signature(body) + body, address, port);
}

void RollCall::read()
{
    for (int i = 0; i < kMaxCallsAtOnce && m_socket.isValid() && m_socket.hasPendingDatagrams(); ++i) {
        const QNetworkDatagram datagram = m_socket.receiveDatagram(kMaxCallBytes);
        const QByteArray body = datagram.data().mid(kSignatureBytes);
        if (m_key.isEmpty() || !datagram.data().startsWith(signature(body)))
            continue;
        if (const Result<Call> call = loadFields<Call>(viewOf(body)))
            emit heard(*call, datagram.senderAddress(), static_cast<quint16>(datagram.senderPort()));
    }
}

QByteArray RollCall::signature(const QByteArray& body) const
{
    return QMessageAuthenticationCode::hash(body, m_key, QCryptographicHash::Sha256).first(kSignatureBytes);
}

} // namespace fracas
