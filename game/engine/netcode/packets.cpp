#include "game/engine/netcode/packets.h"

namespace fracas {
namespace {

constexpr int kMatchBits = 4;
constexpr int kTickBits = 16;
constexpr int kChangeBits = 8;
constexpr int kOccupantBits = 3;
constexpr int kHashBits = 32;
// On a clean link a packet has the frames of its own beat and of the one before.
constexpr int kUsualFrames = 2 * kTicksPerBeat;

int readInt(BitReader& in, int bits)
{
    return static_cast<int>(in.read(bits));
}

int readNear(BitReader& in, int bits, int near)
{
    return widen(in.read(bits), bits, near);
}

} // namespace

int widen(std::uint64_t low, int bits, int near)
{
    const int period = 1 << bits;
    const int ahead = static_cast<int>(lowBits(low - static_cast<std::uint64_t>(near), bits));
    return near + (ahead < period / 2 ? ahead : ahead - period);
}

PacketFormat::PacketFormat(InputLayout layout, int seats, int match)
    : m_layout(std::move(layout)), m_seats(seats), m_seatBits(bitsFor(seats - 1)),
      m_fieldBits(bitsFor(m_layout.fields.size())), m_match(lowBits(match, kMatchBits))
{
}

int PacketFormat::mostEditedSeats() const
{
    const int prefix = 1 + m_seatBits + m_fieldBits;
    const int reserved = kMaxSeatChangesInFrame * (prefix + kOccupantBits + 1) + 1 + kHashBits;
    const int perSeat = static_cast<int>(m_layout.fields.size()) * prefix + m_layout.bits;
    return (static_cast<int>(kMaxPacketBytes - kServerHeaderBytes) * 8 - reserved) / perSeat;
}

Bytes PacketFormat::write(const ClientPacket& packet) const
{
    BitWriter out;
    out.write(m_match, kMatchBits);
    out.write(packet.serial, kSerialBits);
    out.write(packet.repeats, bitsFor(kMaxRepeats));
    out.writeFlag(packet.gapAfter.has_value());
    if (packet.gapAfter)
        out.write(*packet.gapAfter, kTickBits);
    out.write(packet.changes.size(), bitsFor(kMaxChangesInPacket));
    if (!packet.changes.empty())
        out.write(packet.firstChange, kChangeBits);
    for (const InputChange& change : packet.changes) {
        out.write(change.tick, kTickBits);
        out.write(change.input, m_layout.bits);
    }
    return out.take();
}

std::optional<ClientPacket> PacketFormat::readClientPacket(ByteView bytes, Bearings near) const
{
    BitReader in(bytes);
    if (in.read(kMatchBits) != m_match)
        return std::nullopt;
    ClientPacket packet;
    packet.serial = readInt(in, kSerialBits);
    packet.repeats = readInt(in, bitsFor(kMaxRepeats));
    if (in.readFlag())
        packet.gapAfter = readNear(in, kTickBits, near.tick);
    packet.changes.resize(in.read(bitsFor(kMaxChangesInPacket)));
    if (!packet.changes.empty())
        packet.firstChange = readNear(in, kChangeBits, near.change);
    for (InputChange& change : packet.changes) {
        change.tick = readNear(in, kTickBits, near.tick);
        change.input = in.read(m_layout.bits);
        if (!m_layout.accepts(change.input))
            return std::nullopt;
    }
    return in.finished() ? std::optional(std::move(packet)) : std::nullopt;
}

void PacketFormat::write(BitWriter& out, const ServerHeader& header) const
{
    out.write(m_match, kMatchBits);
    out.write(header.lastTick, kTickBits);
    out.writeFlag(header.echo.has_value());
    if (header.echo) {
        out.write(*header.echo, kSerialBits);
        out.write(header.changesReceived, kChangeBits);
        out.writeFlag(header.missed);
    }
    out.writeFlag(header.frameCount != kUsualFrames);
    if (header.frameCount != kUsualFrames)
        out.write(header.frameCount, bitsFor(kMaxFramesInPacket));
}

void PacketFormat::write(BitWriter& out, Tick tick, const FrameEdits& frame) const
{
    const auto begin = [&](Seat seat, std::size_t field) {
        out.writeFlag(true);
        out.write(seat, m_seatBits);
        out.write(field, m_fieldBits);
    };
    for (const SeatChange& change : frame.changes) {
        begin(change.seat, m_layout.fields.size());
        out.write(static_cast<std::uint64_t>(change.occupant), kOccupantBits);
        out.writeFlag(change.handover);
    }
    for (const InputEdit& edit : frame.edits) {
        begin(edit.seat, edit.field);
        out.write(edit.value, m_layout.fields[edit.field].bits);
    }
    out.writeFlag(false);
    if (tick % kHashInterval == 0)
        out.write(frame.hash, kHashBits);
}

bool PacketFormat::readFrame(BitReader& in, Tick tick, FrameEdits& frame) const
{
    while (in.readFlag()) {
        const Seat seat = readInt(in, m_seatBits);
        const int field = readInt(in, m_fieldBits);
        if (seat >= m_seats || field > std::ssize(m_layout.fields))
            return false;
        if (field == std::ssize(m_layout.fields)) {
            const auto occupant = static_cast<Occupant>(in.read(kOccupantBits));
            if (occupant > Occupant::HardBot)
                return false;
            frame.changes.push_back({seat, occupant, in.readFlag()});
        } else {
            const InputBits value = in.read(m_layout.fields[field].bits);
            if (value > m_layout.fields[field].max)
                return false;
            frame.edits.push_back({seat, field, value});
        }
    }
    if (tick % kHashInterval == 0)
        frame.hash = static_cast<std::uint32_t>(in.read(kHashBits));
    return true;
}

std::optional<ServerPacket> PacketFormat::readServerPacket(ByteView bytes, Bearings near) const
{
    BitReader in(bytes);
    if (in.read(kMatchBits) != m_match)
        return std::nullopt;
    ServerPacket packet;
    ServerHeader& header = packet.header;
    header.lastTick = readNear(in, kTickBits, near.tick);
    header.changesReceived = near.change;
    if (in.readFlag()) {
        header.echo = readInt(in, kSerialBits);
        header.changesReceived = readNear(in, kChangeBits, near.change);
        header.missed = in.readFlag();
    }
    header.frameCount = in.readFlag() ? readInt(in, bitsFor(kMaxFramesInPacket)) : kUsualFrames;
    if (header.frameCount > header.lastTick || header.lastTick > INT32_MAX / 2)
        return std::nullopt;
    packet.frames.resize(header.frameCount);
    Tick tick = header.lastTick - header.frameCount;
    for (FrameEdits& frame : packet.frames) {
        if (!readFrame(in, ++tick, frame))
            return std::nullopt;
    }
    return in.finished() ? std::optional(std::move(packet)) : std::nullopt;
}

FrameEdits PacketFormat::editsBetween(std::span<const InputBits> before, const Frame<InputBits>& after) const
{
    FrameEdits result{after.changes};
    for (Seat seat = 0; seat < m_seats; ++seat) {
        if (before[seat] == after.inputs[seat])
            continue;
        for (int index = 0; const InputField& field : m_layout.fields) {
            if (field.of(before[seat]) != field.of(after.inputs[seat]))
                result.edits.push_back({seat, index, field.of(after.inputs[seat])});
            ++index;
        }
    }
    return result;
}

void PacketFormat::apply(const FrameEdits& edits, Frame<InputBits>& frame) const
{
    frame.changes = edits.changes;
    for (const InputEdit& edit : edits.edits)
        frame.inputs[edit.seat] = m_layout.fields[edit.field].with(frame.inputs[edit.seat], edit.value);
}

} // namespace fracas
