// The unreliable packets of a running match. The numbers are widths in bits; ticks and counters send only
// their low bits.
//
//     client  match 4, serial 7, repeats 2, gap 1 [confirmed tick 16], changes 5 [first's number 8],
//             then for each change: tick 16, the whole input
//     server  match 4, last tick 16, heard 1 [serial 7, changes received 8, missed 1], unusual 1 [frames 6],
//             then the frames: four, unless it is unusual
//     frame   for each edit: 1, seat, field, value;  then 0;  then on every 60th tick: the state's hash 32
//
// An edit sets one field of one seat's input. The field after the last is the seat itself, and its value is
// occupant 3, handover 1. Seat, field and value are as wide as the match and the game need.
#pragma once

#include "game/engine/core/input_layout.h"
#include "game/engine/core/match.h"

#include <optional>

namespace fracas {

// The server wakes, steps and sends once a beat.
constexpr int kTicksPerBeat = 2;
constexpr Tick kHashInterval = 60;
// How many frames both ends keep. A client that is further behind needs a snapshot.
constexpr int kFrameHistory = 256;

constexpr int kSerialBits = 7;
constexpr int kMaxRepeats = 3;
constexpr int kMaxChangesInPacket = 31;
constexpr int kMaxFramesInPacket = 63;
constexpr int kMaxSeatChangesInFrame = kMaxSeats;
constexpr std::size_t kMaxPacketBytes = 1200;
constexpr int kServerHeaderBytes = 6;

struct InputChange {
    Tick tick = 0;
    InputBits input = 0;

    bool operator==(const InputChange&) const = default;
};

struct ClientPacket {
    int serial = 0;
    int repeats = 0;              // how many extra copies of each frame the loss calls for
    std::optional<Tick> gapAfter; // asks for the frames after this tick again
    int firstChange = 0; // the changes are numbered from 0, and none is sent after it is acknowledged
    std::vector<InputChange> changes;

    bool operator==(const ClientPacket&) const = default;
};

struct InputEdit {
    Seat seat = 0;
    int field = 0;
    InputBits value = 0;

    bool operator==(const InputEdit&) const = default;
};

// A frame as its differences from the one before.
struct FrameEdits {
    std::vector<SeatChange> changes;
    std::vector<InputEdit> edits;
    std::uint32_t hash = 0; // of the state after the frame, on the ticks that carry one

    bool operator==(const FrameEdits&) const = default;
};

struct ServerHeader {
    Tick lastTick = 0;
    // These two travel only with an echo. Without one, the reader finds what it knew already.
    int changesReceived = 0;
    bool missed = false; // a packet of the client's did not arrive in its turn
    // The serial of the first packet that arrived during the beat that ends at lastTick.
    std::optional<int> echo;
    int frameCount = 0;

    bool operator==(const ServerHeader&) const = default;
};

struct ServerPacket {
    ServerHeader header;
    std::vector<FrameEdits> frames; // the last is that of lastTick
};

// Where a reader stands, for telling whole numbers from their low bits.
struct Bearings {
    Tick tick = 0;
    int change = 0;
};

// Reading gives nothing for a packet that is malformed or belongs to another match.
class PacketFormat {
public:
    PacketFormat(InputLayout layout, int seats, int match);

    const InputLayout& layout() const { return m_layout; }

    // How many seats may change their input in one frame, so that at its largest it still fits a packet.
    int mostEditedSeats() const;

    Bytes write(const ClientPacket& packet) const;
    std::optional<ClientPacket> readClientPacket(ByteView bytes, Bearings near) const;

    void write(BitWriter& out, const ServerHeader& header) const;
    void write(BitWriter& out, Tick tick, const FrameEdits& frame) const;
    std::optional<ServerPacket> readServerPacket(ByteView bytes, Bearings near) const;

    FrameEdits editsBetween(std::span<const InputBits> before, const Frame<InputBits>& after) const;
    void apply(const FrameEdits& edits, Frame<InputBits>& frame) const;

private:
    bool readFrame(BitReader& in, Tick tick, FrameEdits& frame) const;

    InputLayout m_layout;
    int m_seats;
    int m_seatBits;
    int m_fieldBits;
    std::uint64_t m_match;
};

// The number nearest to `near` that ends in these bits.
int widen(std::uint64_t low, int bits, int near);

} // namespace fracas
