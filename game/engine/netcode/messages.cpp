#include "game/engine/netcode/messages.h"

#include "game/engine/core/field_codec.h"

namespace fracas {

Bytes encode(const ClientMessage& message)
{
    return saveFields(message);
}

Bytes encode(const ServerMessage& message)
{
    return saveFields(message);
}

Result<ClientMessage> decodeClientMessage(ByteView bytes)
{
    return loadFields<ClientMessage>(bytes);
}

Result<ServerMessage> decodeServerMessage(ByteView bytes)
{
    return loadFields<ServerMessage>(bytes);
}

} // namespace fracas
