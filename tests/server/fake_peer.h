// A client without a socket, which keeps what it is sent.
#pragma once

#include "server/peer.h"

#include <ranges>

namespace fracas::test {

struct FakePeer final : Peer {
    MemberId id = 0;
    Room* room = nullptr;
    std::uint32_t from = 1;
    std::vector<ServerMessage> messages;
    std::optional<Cause> dismissed;

    void enter(Room& newRoom, MemberId newId) override
    {
        room = &newRoom;
        id = newId;
    }
    void send(ByteView message) override { messages.push_back(decodeServerMessage(message).value()); }
    void sendPacket(ByteView) override {}
    void dismiss(Cause cause) override { dismissed = cause; }
    std::uint64_t secret() const override { return 0; }
    std::uint32_t address() const override { return from; }
    int pingMs() const override { return 7; }

    template <class Kind>
    const Kind* last() const
    {
        for (const auto& message : messages | std::views::reverse) {
            if (const Kind* found = std::get_if<Kind>(&message))
                return found;
        }
        return nullptr;
    }
};

} // namespace fracas::test
