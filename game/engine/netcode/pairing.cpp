#include "game/engine/netcode/pairing.h"

#include "game/engine/core/field_codec.h"

#include <algorithm>

namespace fracas {
namespace {

using Kind = PairingMessage::Kind;

// At random, so that searchers who began together drift apart.
constexpr int kLeastSearchGapMs = 100;
constexpr int kMostSearchGapMs = 200;
constexpr std::int64_t kRepeatMs = 60;
// Long enough for a SEARCH to go out and an RSVP to come back.
constexpr std::int64_t kHoldBackMs = 300;
constexpr std::int64_t kPresentMs = 1000;
constexpr std::size_t kMaxPeers = 1024;

} // namespace

Pairing::Pairing(SearcherId id, std::uint64_t topic, Seed seed, Hooks hooks)
    : m_id(id), m_topic(topic), m_random(seed), m_hooks(std::move(hooks))
{
}

void Pairing::receive(std::int64_t now, Endpoint from, ByteView bytes)
{
    const Result<PairingMessage> message = loadFields<PairingMessage>(bytes);
    if (!message || message->magic != PairingMessage::kPairingMagic || message->topic != m_topic ||
        message->from == m_id || (message->kind != Kind::Search && message->to != m_id))
        return;
    const Partner sender{message->from, from, message->stampMs};
    if (message->kind == Kind::Search)
        hearSearch(now, sender);
    else if (message->kind == Kind::Rsvp)
        hearRsvp(now, sender);
    else
        hearAnswer(now, from, *message);
}

void Pairing::advance(std::int64_t now)
{
    if (m_stage == Stage::Waiting && now >= m_giveUpAt)
        stopWaiting(now);
    else if ((m_stage == Stage::Hosting || m_stage == Stage::Joining) && now >= m_giveUpAt)
        broke(now);

    if (m_stage == Stage::Waiting && now >= m_repeatAt) {
        m_repeatAt = now + kRepeatMs;
        send(Kind::Rsvp, m_partner);
    } else if (m_stage == Stage::Searching && now >= m_searchAt) {
        m_searchAt = now + m_random.between(kLeastSearchGapMs, kMostSearchGapMs);
        send(Kind::Search, {.stampMs = now});
    }
}

std::optional<std::int64_t> Pairing::dueAt() const
{
    if (m_stage == Stage::Paired)
        return std::nullopt;
    if (m_stage == Stage::Searching)
        return m_searchAt;
    return m_stage == Stage::Waiting ? std::min(m_repeatAt, m_giveUpAt) : m_giveUpAt;
}

void Pairing::joined()
{
    if (m_stage == Stage::Hosting || m_stage == Stage::Joining)
        m_stage = Stage::Paired;
}

void Pairing::broke(std::int64_t now)
{
    if (m_stage == Stage::Searching || m_stage == Stage::Waiting)
        return;
    m_stage = Stage::Searching;
    m_searchAt = std::max(m_searchAt, now);
    m_hooks.abandon();
}

std::optional<SearcherId> Pairing::opponent() const
{
    return m_stage == Stage::Paired ? std::optional(m_partner.id) : std::nullopt;
}

int Pairing::others(std::int64_t now) const
{
    return static_cast<int>(std::ranges::count_if(
        m_peers, [now](const auto& entry) { return now - entry.second.heardAt < kPresentMs; }));
}

// Null while the table is full of searchers who are all still there.
Pairing::Peer* Pairing::peer(std::int64_t now, SearcherId id)
{
    if (m_peers.size() >= kMaxPeers && !m_peers.contains(id) &&
        std::erase_if(m_peers,
                      [now](const auto& entry) { return now - entry.second.heardAt >= kPresentMs; }) == 0)
        return nullptr;
    return &m_peers.try_emplace(id, Peer{now}).first->second;
}

void Pairing::hearSearch(std::int64_t now, const Partner& searcher)
{
    Peer* known = peer(now, searcher.id);
    if (!known || searcher.stampMs <= known->newestSearch)
        return;
    known->newestSearch = searcher.stampMs;
    known->heardAt = now;
    if (m_stage != Stage::Searching || now < m_askFrom)
        return;
    m_stage = Stage::Waiting;
    m_partner = searcher;
    m_giveUpAt = now + kWaitMs;
    m_repeatAt = now + kRepeatMs;
    send(Kind::Rsvp, m_partner);
}

void Pairing::hearRsvp(std::int64_t now, const Partner& asker)
{
    const bool isPartner = m_stage != Stage::Searching && asker.id == m_partner.id;
    if (isPartner && m_stage == Stage::Hosting && asker.stampMs == m_partner.stampMs)
        return send(Kind::Accept, asker); // the first was lost, or is still on its way
    // When two ask each other, the lower id hosts. The other stays quiet: its REJECT could overtake its RSVP.
    if (isPartner && m_stage == Stage::Waiting && asker.id < m_id)
        return;

    // After kWaitMs the asker may have given up, and would leave the room empty.
    const bool timely = asker.stampMs <= now && now - asker.stampMs < kWaitMs;
    Peer* known = timely ? peer(now, asker.id) : nullptr;
    const bool isNew = known && asker.stampMs > known->newestRsvp;
    if (isNew) {
        known->newestRsvp = asker.stampMs;
        known->heardAt = now;
    }
    const bool free = m_stage == Stage::Searching || (isPartner && m_stage == Stage::Waiting);
    send(isNew && free && beginHosting(now, asker) ? Kind::Accept : Kind::Reject, asker);
}

void Pairing::hearAnswer(std::int64_t now, Endpoint from, const PairingMessage& answer)
{
    if (m_stage != Stage::Waiting || answer.from != m_partner.id || answer.stampMs != m_partner.stampMs)
        return;
    if (answer.kind == Kind::Reject)
        return stopWaiting(now);
    m_stage = Stage::Joining;
    m_giveUpAt = now + kJoinMs + kVerdictMs;
    m_hooks.join({from.host, answer.port}, answer.nonce);
}

bool Pairing::beginHosting(std::int64_t now, const Partner& asker)
{
    m_nonce = m_random.next();
    m_nonce = m_nonce << 32 | m_random.next();
    const std::optional<std::uint16_t> port = m_hooks.host(m_nonce);
    if (!port)
        return false;
    m_stage = Stage::Hosting;
    m_partner = asker;
    m_port = *port;
    m_giveUpAt = now + kJoinMs;
    return true;
}

// In a ring of askers everybody is refused, and could be for ever. But every ring has somebody who asked a
// higher id and somebody who asked a lower one: the first now holds back, and so is free to be asked.
void Pairing::stopWaiting(std::int64_t now)
{
    m_stage = Stage::Searching;
    m_searchAt = std::max(m_searchAt, now);
    if (m_id < m_partner.id)
        m_askFrom = now + kHoldBackMs;
}

void Pairing::send(Kind kind, const Partner& to)
{
    PairingMessage message{.topic = m_topic, .kind = kind, .from = m_id, .to = to.id, .stampMs = to.stampMs};
    if (kind == Kind::Accept) {
        message.port = m_port;
        message.nonce = m_nonce;
    }
    m_hooks.send(kind == Kind::Search ? std::nullopt : std::optional(to.endpoint), saveFields(message));
}

} // namespace fracas
