#include "game/engine/netcode/client_match.h"

#include "game/engine/core/phrase.h"

#include <cmath>
#include <utility>

namespace fracas {
namespace {

// How far, on average, others are drawn beyond the last confirmed tick. A guess at somebody's keys is good
// for about four ticks, and the confirmed tick moves in steps of two.
constexpr double kOthersLead = 2.25;
// A packet that has not come this long after its successors is lost, not overtaken.
constexpr Tick kReorderTicks = 8 * kTicksPerBeat;

double toTicks(double seconds)
{
    return seconds * kTicksPerSecond;
}

Tick tickAhead(double time)
{
    return static_cast<Tick>(std::ceil(time));
}

Result<> loadSnapshot(World& world, const Snapshot& snapshot, const InputLayout& layout)
{
    const auto seats = std::ssize(world.standings().seats);
    const auto valid = [&](InputBits input) {
        return input == lowBits(input, layout.bits) && layout.accepts(input);
    };
    if (snapshot.seat >= seats || std::ssize(snapshot.inputs) != seats ||
        !std::ranges::all_of(snapshot.inputs, valid))
        return failure(Phrase::tr("the snapshot does not fit the match"));
    return world.load(snapshot.state);
}

} // namespace

Result<std::unique_ptr<ClientMatch>> ClientMatch::join(Setup setup, const Snapshot& snapshot, double now)
{
    if (const Result<> loaded = loadSnapshot(*setup.world, snapshot, setup.game->inputLayout()); !loaded)
        return failure(loaded.error());
    return std::unique_ptr<ClientMatch>(new ClientMatch(std::move(setup), snapshot, toTicks(now)));
}

// The snapshot is half a round trip old, and an input takes the other half. The guess allows for jitter too.
ClientMatch::ClientMatch(Setup setup, const Snapshot& snapshot, double now)
    : m_format(setup.game->inputLayout(), static_cast<int>(snapshot.inputs.size()), snapshot.match),
      m_number(snapshot.match), m_seat(snapshot.seat), m_simulate(setup.simulate),
      m_snapshotWorld(std::move(setup.world)), m_predictor(*m_snapshotWorld, snapshot.tick, snapshot.inputs),
      m_frame{{}, snapshot.inputs}, m_joinedAt(snapshot.tick), m_confirmed(snapshot.tick),
      m_settled(snapshot.tick), m_newest(snapshot.tick), m_own{m_format.layout().keyMask},
      m_lead(snapshot.tick - now + kTicksPerBeat + 1.4 * toTicks(setup.roundTripSeconds)),
      m_confirmedOffset(snapshot.tick - now), m_advancedAt(now), m_ownClock(now, m_lead.offset()),
      m_othersClock(now, std::min(m_lead.offset(), m_confirmedOffset + kOthersLead)),
      m_ownTime(snapshot.tick), m_othersTime(snapshot.tick)
{
}

void ClientMatch::setWitness(MatchWitness* witness)
{
    m_witness = m_simulate ? witness : nullptr;
    if (m_witness)
        m_witness->restart(m_predictor.world(m_confirmed), m_confirmed);
}

void ClientMatch::receive(ByteView bytes)
{
    std::optional<ServerPacket> packet =
        m_format.readServerPacket(bytes, {m_newest, m_uplink.acknowledged()});
    if (!packet)
        return;
    const ServerHeader& header = packet->header;
    m_newest = std::max(m_newest, header.lastTick);
    m_uplink.acknowledge(header.changesReceived);
    if (header.missed && m_uplink.repeats() == 0)
        m_uplink.noteDelivery(true); // the way up may lose packets while the way down does not
    if (const auto sentAt = header.echo ? m_uplink.takeSentTime(*header.echo) : std::nullopt)
        m_lead.sample(*sentAt, header.lastTick);

    for (Tick tick = header.lastTick - header.frameCount; FrameEdits & edits : packet->frames) {
        Received& slot = m_inbox[++tick % kFrameHistory];
        if (tick > slot.tick)
            slot = {tick, std::move(edits)};
        slot.endedPacket |= slot.tick == header.lastTick;
    }
}

Timeline ClientMatch::advance(double now, const InputSource& source)
{
    confirmFrames();
    advanceClocks(toTicks(now));
    readInput(source);
    if (m_simulate) {
        m_predictor.predict(tickAhead(m_ownTime), m_seat, m_own);
        releaseEvents();
    }
    m_worlds.clear();
    for (Tick tick = m_predictor.first(); tick <= m_predictor.predicted(); ++tick)
        m_worlds.push_back(&m_predictor.world(tick));
    return {m_worlds, m_predictor.first(), m_confirmed, m_ownTime, m_othersTime, m_events};
}

std::optional<Bytes> ClientMatch::takePacket(double now)
{
    const bool gap = m_newest > m_confirmed && !needsSnapshot();
    const auto packet = m_uplink.poll(toTicks(now), gap ? std::optional(m_confirmed) : std::nullopt);
    return packet ? std::optional(m_format.write(*packet)) : std::nullopt;
}

void ClientMatch::confirmFrames()
{
    while (true) {
        // A desync's snapshot waits for the frames before it, so that the two states can be compared.
        if (m_resync && (m_confirmed >= m_resync->tick || m_resync->tick - m_confirmed > kTicksPerSecond))
            applyResync();
        const Received& next = m_inbox[(m_confirmed + 1) % kFrameHistory];
        if (next.tick != m_confirmed + 1)
            return;
        confirm(next.edits);
    }
}

void ClientMatch::confirm(const FrameEdits& edits)
{
    const Tick tick = ++m_confirmed;
    m_format.apply(edits, m_frame);
    const bool isNew = tick > m_settled;
    if (isNew) {
        m_settled = tick;
        if (m_seat != kNoSeat)
            settleOwnInput(tick, m_frame.inputs[m_seat]);
        if (const Tick old = tick - kReorderTicks; old > m_joinedAt && old % kTicksPerBeat == 0)
            m_uplink.noteDelivery(!m_inbox[old % kFrameHistory].endedPacket);
    }
    if (!m_simulate)
        return;
    if (m_witness)
        m_witness->step(m_frame);
    m_stats.rollbacks += m_predictor.confirm(m_frame) ? 1 : 0;
    for (const Event& event : isNew ? std::span(m_predictor.events(tick)) : std::span<const Event>())
        m_gate.offer(event, tick);
    if (tick % kHashInterval == 0 && !m_desynced &&
        static_cast<std::uint32_t>(m_predictor.world(tick).hash()) != edits.hash) {
        m_desynced = true;
        ++m_stats.desyncs;
    }
}

bool ClientMatch::needsSnapshot() const
{
    return !m_resync && (m_desynced || m_newest - m_confirmed > kFrameHistory - kTicksPerSecond);
}

Result<> ClientMatch::resync(const Snapshot& snapshot)
{
    Result<> loaded = loadSnapshot(*m_snapshotWorld, snapshot, m_format.layout());
    if (loaded) {
        m_resync = {snapshot.tick, snapshot.inputs};
        m_newest = std::max(m_newest, snapshot.tick);
    }
    return loaded;
}

void ClientMatch::applyResync()
{
    const Tick tick = m_resync->tick;
    if (std::exchange(m_desynced, false)) {
        const bool held = tick >= m_predictor.first() && tick <= m_predictor.confirmed();
        const std::string field =
            held ? firstDifference(m_predictor.world(tick).describe(), m_snapshotWorld->describe()) : "";
        m_desyncReport = "at tick " + std::to_string(tick) + (field.empty() ? "" : ", " + field);
    }
    if (tick > m_confirmed)
        m_joinedAt = tick;
    m_confirmed = tick;
    m_frame.inputs = m_resync->inputs;
    m_predictor.reset(*m_snapshotWorld, tick, m_frame.inputs);
    m_resync.reset();
    if (m_witness)
        m_witness->restart(*m_snapshotWorld, tick);
}

std::optional<std::string> ClientMatch::takeDesyncReport()
{
    return std::exchange(m_desyncReport, std::nullopt);
}

// The frames do not say which change the server applied; the input that it applied does.
void ClientMatch::settleOwnInput(Tick tick, InputBits applied)
{
    const auto keysDiffer = [this](InputBits a, InputBits b) { return ((a ^ b) & m_own.keyMask) != 0; };
    m_stats.keyChangesApplied += keysDiffer(std::exchange(m_applied, applied), applied) ? 1 : 0;

    auto& pending = m_own.pending;
    auto settled = std::ranges::find_if(pending, [&](const InputChange& change) {
        return change.tick >= tick - kTicksPerSecond; // one that is older went by unrecognised
    });
    if (applied != m_own.current) {
        const auto match = std::find_if(settled, pending.end(), [&](const InputChange& change) {
            return change.tick <= tick && change.input == applied;
        });
        if (match != pending.end())
            settled = match + 1;
    }
    for (const InputChange& change : std::span(pending.begin(), settled)) {
        m_stats.keyChangesMade +=
            keysDiffer(std::exchange(m_own.current, change.input), change.input) ? 1 : 0;
        ++m_stats.inputs;
        m_stats.lateInputs += change.tick < tick ? 1 : 0;
    }
    pending.erase(pending.begin(), settled);
}

void ClientMatch::advanceClocks(double now)
{
    constexpr double averagedTicks = 30;
    const double weight = std::min((now - std::exchange(m_advancedAt, now)) / averagedTicks, 1.0);
    // While frames are missing or stale, the confirmed tick says nothing about the usual delay.
    if (m_newest == m_confirmed && now + m_lead.offset() - m_confirmed < kMaxPrediction)
        m_confirmedOffset += weight * (m_confirmed - now - m_confirmedOffset);

    // Each repeat of an input leaves a tick later, and must still be in time.
    const double ownOffset = m_lead.offset() + m_uplink.repeats();
    const double own = std::min<double>(m_ownClock.advance(now, ownOffset), m_confirmed + kMaxPrediction);
    const double others = m_othersClock.advance(now, std::min(ownOffset, m_confirmedOffset + kOthersLead));
    m_ownTime = std::max(m_ownTime, own);
    m_othersTime = std::max(m_othersTime, std::min(others, m_ownTime));
    m_stats.viewDelayTicks =
        std::min(static_cast<Tick>(std::lround(m_ownTime - m_othersTime)), kMaxViewDelay);
}

// When a frame covers several ticks the input goes to the newest, since the others' moment has passed.
void ClientMatch::readInput(const InputSource& source)
{
    const Tick tick = std::max(tickAhead(m_ownTime), m_confirmed + 1);
    if (m_seat == kNoSeat || !source || tick <= m_inputTick || !m_uplink.hasRoom())
        return;
    m_inputTick = tick;
    if (m_simulate)
        m_predictor.predict(tick - 1, m_seat, m_own);
    const InputBits input = source(m_predictor.world(m_predictor.predicted()), m_stats.viewDelayTicks);
    if (input == std::exchange(m_input, input))
        return;
    m_own.pending.push_back({tick, input});
    m_uplink.add({tick, input});
}

// Only the player's own doings are shown on a guess. The others are drawn so close to the confirmed tick that
// waiting for it is not noticed, whereas a shot that nobody fired would be.
void ClientMatch::releaseEvents()
{
    for (Tick tick = m_confirmed + 1; m_seat != kNoSeat && tick <= m_predictor.predicted(); ++tick) {
        for (const Event& event : m_predictor.events(tick)) {
            if (event.seat == m_seat && !event.onlyConfirmed)
                m_gate.offer(event, tick);
        }
    }
    m_gate.take(m_confirmed, m_events);
}

std::optional<Offer> ClientMatch::offer() const
{
    if (!m_simulate || m_desynced)
        return std::nullopt;
    Offer offer{0, m_number, m_confirmed, m_predictor.world(m_confirmed).save()};
    return offer.state.size() <= kMaxOfferedStateBytes ? std::optional(std::move(offer)) : std::nullopt;
}

void ClientMatch::fillStats(NetStats& stats) const
{
    stats.loss = m_uplink.loss();
    stats.viewDelayTicks = m_stats.viewDelayTicks;
    stats.rollbacks = m_stats.rollbacks;
    stats.inputs = m_stats.inputs;
    stats.lateInputs = m_stats.lateInputs;
    stats.keyChangesMade = m_stats.keyChangesMade;
    stats.keyChangesApplied = m_stats.keyChangesApplied;
    stats.desyncs = m_stats.desyncs;
}

} // namespace fracas
