// A server's rooms with four clients, without sockets, worked by the parts of a case.
#pragma once

#include "server/peer.h"
#include "server/venue.h"
#include "tests/fuzz/case.h"

#include <deque>

namespace fracas::fuzz {

// The first byte of a part is four times one of these, plus the number of a client.
enum class Deed : std::uint8_t { Message, Packet, Drop, Beats, Second };

Bytes partOf(Deed deed, int client, ByteView bytes = {});

// Four people come in, do all that a client can, and play. The server must be set to start with two.
std::vector<Bytes> evening(const MatchPlan& plan);

class Crowd {
public:
    explicit Crowd(const Programme& programme);

    Venue& venue() { return m_venue; }
    // What a client has been sent, with its packets as messages.
    const std::vector<Bytes>& heardBy(int client) const { return m_guests[client]->heard; }
    // False if a message was malformed.
    bool play(Case& input, std::span<const Bytes> parts);

private:
    struct Guest final : Peer {
        Room* room = nullptr;
        MemberId id = 0;
        std::vector<Bytes> heard;

        void enter(Room& newRoom, MemberId newId) override;
        void send(ByteView message) override;
        void sendPacket(ByteView packet) override;
        void dismiss(Cause) override { room = nullptr; }
        std::uint64_t secret() const override { return 1; }
        std::uint32_t address() const override { return 1; }
        int pingMs() const override { return 1; }
    };

    void act(Deed deed, Guest& guest, ByteView bytes);
    void receive(int client, const ClientMessage& message);

    std::deque<Guest> m_everybody{4};
    std::array<Guest*, 4> m_guests{&m_everybody[0], &m_everybody[1], &m_everybody[2], &m_everybody[3]};
    Venue m_venue;
};

} // namespace fracas::fuzz
