#include "game/engine/netcode/host_match.h"

namespace fracas {
namespace {

// No honest client is further ahead, and a change that waited longer would block those behind it.
constexpr Tick kMaxInputLead = 2 * kTicksPerSecond;
// Bounds what one client can make the server send in a beat.
constexpr int kMaxGapPackets = 4;

} // namespace

HostMatch::HostMatch(const Rules& game, std::unique_ptr<World> world, int match, Tick tick)
    : m_format(game.inputLayout(), static_cast<int>(world->standings().seats.size()), match), m_match(match),
      m_world(std::move(world)), m_firstTick(tick), m_tick(tick),
      m_frame{{}, std::vector<InputBits>(m_world->standings().seats.size())}
{
}

void HostMatch::setWitness(MatchWitness& witness)
{
    m_witness = &witness;
    witness.restart(*m_world, m_tick);
}

Snapshot HostMatch::attach(MemberId client, Seat seat)
{
    m_links.try_emplace(client, Link{seat, {m_format.layout().keyMask}, m_tick});
    return {m_match, seat, m_tick, m_frame.inputs, m_world->save()};
}

bool HostMatch::present(MemberId client) const
{
    const auto link = m_links.find(client);
    return link != m_links.end() && m_tick - link->second.heardAt <= kAbsentTicks;
}

bool HostMatch::receive(MemberId client, ByteView bytes)
{
    const auto found = m_links.find(client);
    if (found == m_links.end())
        return false;
    Link& link = found->second;
    const std::optional<ClientPacket> packet =
        m_format.readClientPacket(bytes, {m_tick, link.changesReceived});
    if (!packet)
        return false;

    link.heardAt = m_tick;
    link.repeats = packet->repeats;
    link.missed |= packet->serial != link.nextSerial;
    link.nextSerial = static_cast<int>(lowBits(packet->serial + 1, kSerialBits));
    if (!link.echo)
        link.echo = packet->serial;
    if (packet->gapAfter)
        link.gapAfter = packet->gapAfter;
    for (int number = packet->firstChange; const InputChange& change : packet->changes) {
        if (number++ != link.changesReceived || std::ssize(link.inputs.pending) >= kMaxPendingChanges)
            continue;
        link.inputs.pending.push_back({std::min(change.tick, m_tick + kMaxInputLead), change.input});
        ++link.changesReceived;
    }
    return true;
}

void HostMatch::beat(const Send& send)
{
    for (int i = 0; i < kTicksPerBeat; ++i)
        step();
    for (auto& [client, link] : m_links) {
        if (m_tick - link.heardAt <= kAbsentTicks)
            sendFrames(client, link, send);
    }
}

void HostMatch::gatherInputs()
{
    std::array<Link*, kMaxSeats> players{};
    for (auto& [client, link] : m_links) {
        if (link.seat != kNoSeat)
            players[link.seat] = &link;
    }
    // Only if nearly everybody changes nearly everything at once do some wait for the next tick.
    int editsLeft = m_format.mostEditedSeats();
    for (Seat seat = 0; seat < std::ssize(m_frame.inputs) && editsLeft > 0; ++seat) {
        Link* link = players[seat];
        const InputBits input = link ? link->inputs.next(m_tick) : 0;
        m_frame.inputs[seat] = link && m_tick - link->heardAt <= kHoldInputTicks ? input : 0;
        editsLeft -= m_frame.inputs[seat] != m_previous[seat] ? 1 : 0;
    }
}

void HostMatch::step()
{
    ++m_tick;
    m_previous = m_frame.inputs;
    gatherInputs();
    const auto taken =
        m_changes.begin() + std::min<std::ptrdiff_t>(std::ssize(m_changes), kMaxSeatChangesInFrame);
    m_frame.changes.assign(m_changes.begin(), taken);
    m_changes.erase(m_changes.begin(), taken);

    m_events.clear();
    m_world->step(m_frame, m_events);
    if (m_witness)
        m_witness->step(m_frame);

    FrameEdits edits = m_format.editsBetween(m_previous, m_frame);
    if (m_tick % kHashInterval == 0)
        edits.hash = static_cast<std::uint32_t>(m_world->hash());
    BitWriter& encoded = m_encoded[m_tick % kFrameHistory];
    encoded.clear();
    m_format.write(encoded, m_tick, edits);
}

void HostMatch::sendFrames(MemberId client, Link& link, const Send& send)
{
    // Even on a clean link each frame goes twice, so that one lost packet costs no round trip.
    Tick first = std::max(m_firstTick + 1, m_tick - kTicksPerBeat * (2 + link.repeats) + 1);

    if (link.gapAfter && *link.gapAfter >= std::max(m_firstTick, m_tick - kFrameHistory)) {
        Tick next = *link.gapAfter + 1;
        for (int i = 0; i < kMaxGapPackets && next < first; ++i) {
            ServerHeader header;
            header.lastTick = lastThatFits(next, first - 1);
            sendRange(client, header, next, send);
            next = header.lastTick + 1;
        }
    }
    while (first <= m_tick) {
        ServerHeader header;
        header.lastTick = lastThatFits(first, m_tick);
        if (header.lastTick == m_tick) {
            header.changesReceived = link.changesReceived;
            header.missed = link.missed;
            header.echo = link.echo;
        }
        sendRange(client, header, first, send);
        first = header.lastTick + 1;
    }
    link.missed = false;
    link.echo.reset();
    link.gapAfter.reset();
}

Tick HostMatch::lastThatFits(Tick first, Tick last) const
{
    last = std::min(last, first + kMaxFramesInPacket - 1);
    std::size_t bits = m_encoded[first % kFrameHistory].bitCount();
    for (Tick tick = first + 1; tick <= last; ++tick) {
        bits += m_encoded[tick % kFrameHistory].bitCount();
        if (bits > (kMaxPacketBytes - kServerHeaderBytes) * 8)
            return tick - 1;
    }
    return last;
}

void HostMatch::sendRange(MemberId client, ServerHeader header, Tick first, const Send& send)
{
    header.frameCount = header.lastTick - first + 1;
    m_packet.clear();
    m_format.write(m_packet, header);
    for (Tick tick = first; tick <= header.lastTick; ++tick)
        m_packet.append(m_encoded[tick % kFrameHistory]);
    send(client, m_packet.bytes());
}

} // namespace fracas
