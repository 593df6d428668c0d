#include "game/engine/net/framing.h"

#include "game/engine/core/phrase.h"
#include "game/engine/net/qt_bytes.h"

#include <QTcpSocket>
#include <QtEndian>

namespace fracas {

void writeMessage(QTcpSocket& socket, ByteView message)
{
    QByteArray framed(kLengthBytes, 0);
    qToLittleEndian(static_cast<quint32>(message.size()), framed.data());
    socket.write(framed + toByteArray(message));
}

Result<std::optional<Bytes>> readMessage(QTcpSocket& socket, std::size_t limit)
{
    if (socket.bytesAvailable() < kLengthBytes)
        return std::nullopt;
    const auto length = qFromLittleEndian<quint32>(socket.peek(kLengthBytes).constData());
    if (length > limit)
        return failure(Phrase::tr("a message is too long"));
    if (socket.bytesAvailable() < kLengthBytes + length)
        return std::nullopt;
    socket.skip(kLengthBytes);
    Bytes message(length);
    socket.read(reinterpret_cast<char*>(message.data()), length);
    return message;
}

} // namespace fracas
