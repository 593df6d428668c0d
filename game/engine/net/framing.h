// Messages on a TCP stream, each behind its length, and the secret in front of a client's UDP packets.
#pragma once

#include "game/engine/core/bits.h"
#include "game/engine/core/result.h"

#include <QtGlobal>
#include <optional>

class QTcpSocket;

namespace fracas {

constexpr qint64 kLengthBytes = 4;
// A datagram that is the secret alone is a knock. The server sends it back, which shows that UDP gets
// through.
constexpr qsizetype kSecretBytes = 8;

void writeMessage(QTcpSocket& socket, ByteView message);
// Nothing until a whole message has arrived. A length past the limit is refused before any of it is read.
Result<std::optional<Bytes>> readMessage(QTcpSocket& socket, std::size_t limit);

} // namespace fracas
