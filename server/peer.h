// A logged-in client as a room sees it.
#pragma once

#include "game/engine/netcode/messages.h"

namespace fracas {

class Room;

// None of these calls back into the room.
class Peer {
public:
    virtual ~Peer() = default;

    // From now on what it sends is for this room.
    virtual void enter(Room& room, MemberId id) = 0;
    // An encoded ServerMessage.
    virtual void send(ByteView message) = 0;
    virtual void sendPacket(ByteView packet) = 0;
    // Tells the client why, and closes. The room hears nothing more of it.
    virtual void dismiss(Cause cause) = 0;

    virtual std::uint64_t secret() const = 0;
    virtual std::uint32_t address() const = 0;
    virtual int pingMs() const = 0;
};

} // namespace fracas
